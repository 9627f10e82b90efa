"""The rules: plain data and functions, with no engine, clock, files or text."""
