"""The recipes of the prop catalogue, one module a family."""
