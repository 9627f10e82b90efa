"""The TOML files that hold the game's numbers, map and words, and their loaders."""
