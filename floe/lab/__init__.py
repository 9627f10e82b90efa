"""Headless play: bots, presets and measured runs."""
