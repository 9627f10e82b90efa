"""Build: the tools for changing the room."""
