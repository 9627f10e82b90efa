"""The controls at the Family's three tables."""
