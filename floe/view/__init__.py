"""Mirrors the world as a 3D scene and animates its events."""
