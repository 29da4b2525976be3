"""The server for phones. It knows nothing of the game, and nothing imports it until asked."""
