"""Everyone in the Undertow, and what they do all evening. Start at `company.py`."""
