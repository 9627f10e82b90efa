"""The recipes of the effects, a file to a theme."""
