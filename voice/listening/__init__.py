"""Finding where a person's turn begins and ends."""
