"""Roulette and the slot machines."""
