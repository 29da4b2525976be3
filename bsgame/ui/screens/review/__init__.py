"""Past games, watched again."""
