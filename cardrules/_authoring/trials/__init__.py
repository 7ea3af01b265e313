"""Plays a file's rules to find their faults, and to say what they do."""
