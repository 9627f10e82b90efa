"""Bots that play unlike the steady one. Each remembers nothing, so a reload never changes its play."""
