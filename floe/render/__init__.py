"""The Panda3D back end. It draws what it is given and knows no rules."""
