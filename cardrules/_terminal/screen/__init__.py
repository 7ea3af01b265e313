"""The full-screen table and the menu, on Textual. All of it is drawn from a sight and the rule file's labels."""
