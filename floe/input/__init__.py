"""Keys, mouse and gamepad, turned into one record of intent a frame."""
