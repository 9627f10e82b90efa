"""The games that the app can run, and its title screen: one object each, which the frame's tasks call."""
