"""The cellar's doors and fittings."""
