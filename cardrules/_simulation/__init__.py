"""Plays bots against each other many times, and reports on what happened."""
