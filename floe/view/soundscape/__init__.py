"""How loud each loop of the ambience should be, and when a bird calls. It all follows from the game."""
