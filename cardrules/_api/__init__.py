"""The public face: games, matches, views, bots, notation and saves."""
