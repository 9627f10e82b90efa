"""Blackjack, played out on its table."""
