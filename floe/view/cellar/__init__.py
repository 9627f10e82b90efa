"""The scene of the cellar."""
