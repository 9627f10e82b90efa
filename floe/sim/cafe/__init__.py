"""The Harbour Café: a room on a grid, its staff and its card. Nobody is steered."""
