"""Whole screens, and the panels that open over the game."""
