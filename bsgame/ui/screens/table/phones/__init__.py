"""Phones as hands: the joining screen, and what each phone is shown."""
