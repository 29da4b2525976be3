"""What the characters say, chosen by facts. It is given a spectator's history and no more."""
