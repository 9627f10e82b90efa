"""Sushi Chef: a minute at the counter, alone or together. The scene and the interface only watch it."""
