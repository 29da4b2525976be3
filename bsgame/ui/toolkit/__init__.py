"""Drawing, layout and controls. It knows nothing of the game."""
