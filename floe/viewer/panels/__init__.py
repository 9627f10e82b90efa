"""The parts of the viewer's window."""
