"""The language server: what an editor asks about a rule file, answered by the checker that `validate` uses."""
