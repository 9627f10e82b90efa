"""Sushi Chef's interface: the pills, the order card, the stations' labels and the menus."""
