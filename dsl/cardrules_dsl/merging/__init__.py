"""A file and all that it extends -> one set of entries, and back to one file."""
