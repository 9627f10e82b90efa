"""The gong, the bell and the kitchen under the dock."""
