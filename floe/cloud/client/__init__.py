"""The game's side. `cloud.Cloud` is all that the game calls."""
