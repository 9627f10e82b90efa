"""The gong's panel, and all that follows a fight from the entrance to the result."""
