"""The tables in a terminal: a plain prompt, and the full screen."""
