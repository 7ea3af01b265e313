"""Playing at a table: what the plain prompt and the full screen share, and each of them."""
