"""The café's HUD, its panels and its tutorial."""
