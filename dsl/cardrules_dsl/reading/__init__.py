"""Files -> YAML nodes that know their places and fit the schema."""
