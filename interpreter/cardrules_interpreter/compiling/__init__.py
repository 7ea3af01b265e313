"""Checked rules and a choice of options -> typed expressions and statements -> Python source."""
