"""Saved matches: JSON that stands alone, and a journal after it while the match is being played."""
