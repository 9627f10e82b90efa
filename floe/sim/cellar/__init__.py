"""Stage 3: the kitchen and the ring under the dock."""
