"""The table in the browser: a server that holds the matches, and a page that draws a scene and sends back a move."""
