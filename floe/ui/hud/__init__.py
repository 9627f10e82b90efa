"""What is on screen during play."""
