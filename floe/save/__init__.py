"""Saves and replays: their formats, and keeping them safe on disk."""
