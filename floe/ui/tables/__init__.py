"""The bar along the foot of the screen at a table. Start at `controls.py`."""
