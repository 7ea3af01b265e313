"""The full-screen table and the menu, on Textual. All of it is drawn from a view and the rule file's labels."""
