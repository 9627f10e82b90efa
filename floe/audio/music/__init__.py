"""Tunes: scores are read (`reading`), arranged into notes (`arranger`) and played as samples (`studio`)."""
