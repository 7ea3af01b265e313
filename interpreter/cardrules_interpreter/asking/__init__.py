"""Questions about rules and positions, for authors' tools and for tables."""
