"""The players that a score's parts name. Each is a function in this package that is marked `@player`."""
