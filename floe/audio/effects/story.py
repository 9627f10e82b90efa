"""Mr. Fugu's comings and goings."""
