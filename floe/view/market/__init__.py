"""The fishery, which the market began with."""
