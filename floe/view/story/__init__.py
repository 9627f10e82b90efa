"""Cut-scenes: their scripts, the director who plays them, and what they put on the stage."""
