"""The Harbour Café as a scene."""
