"""Merged entries -> checked rules: every name resolved, and every part typed."""
