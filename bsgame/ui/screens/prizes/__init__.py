"""What there is to win, and the moment of winning it."""
