"""The table for enlarged text, which has as little as 640 by 400 units. Decoration goes first."""
