"""The window: the only package that imports pygame."""

__all__: list[str] = []
