"""Putting whole phrases side by side."""


def capitalised(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the other capitals alone."""
    return words[:1].upper() + words[1:]


def facts(*each: str) -> str:
    """Separate facts on one line. Empty ones are left out."""
    return " · ".join(filter(None, each))
