"""The café's save: its stored form, its snapshot, and the mending of one that makes no sense."""
