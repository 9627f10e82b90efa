"""Floe: a cozy 3D tycoon game."""

__version__ = "0.5.0"
