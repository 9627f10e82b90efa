"""The scene of the shore, and the parts of it that every stage shares."""
