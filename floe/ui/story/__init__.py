"""What is drawn over a cut-scene."""
