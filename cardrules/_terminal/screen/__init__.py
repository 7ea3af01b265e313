"""The full-screen table and the menu, on Textual. The table is drawn from a scene alone."""
