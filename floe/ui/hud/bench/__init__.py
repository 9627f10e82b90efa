"""The list that opens at the crafting bench."""
