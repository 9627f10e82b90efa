"""Synthesised sound: cues, the table from events to cues, and the mixer."""
