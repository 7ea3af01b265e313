"""The engine: from checked rules to a running match. Private to cardrules."""
