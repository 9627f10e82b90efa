"""Ways to bring the game to the moment of a picture, for `floe shot --panel`."""
