"""The Family's three tables: the monte, the loans and the fixes."""
