"""One pair for each game: they tell the mixer, each frame, what is heard in it."""
