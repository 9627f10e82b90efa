"""Text entry: the field, and a keyboard on the screen for the mouse and the gamepad."""
