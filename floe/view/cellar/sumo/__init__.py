"""The script of a bout: where everyone in the ring is at each moment, and what is heard."""
