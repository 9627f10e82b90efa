"""The café on the workbench: its bots, their rooms, and its figures."""
