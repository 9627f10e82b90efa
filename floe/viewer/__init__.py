"""The model viewer: any prop, person, creature or file, drawn as the game draws it."""
