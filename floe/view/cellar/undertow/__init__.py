"""The Undertow as it is seen."""
