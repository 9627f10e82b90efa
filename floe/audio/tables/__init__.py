"""One table for each game, of what its events sound like."""
