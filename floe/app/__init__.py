"""Wiring: the frame's tasks, the flow between screens, settings and autosave."""
