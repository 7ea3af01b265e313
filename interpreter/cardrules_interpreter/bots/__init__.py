"""The bots, and whole matches between them. Like `runtime`, this is written in the subset that both engines run."""
