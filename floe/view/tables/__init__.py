"""What the games and the counters of an evening share. Start at `table.py`."""
