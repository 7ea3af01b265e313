"""The rule language: from YAML text to checked rules. Private to cardrules."""
