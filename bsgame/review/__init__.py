"""What a game teaches."""

__all__: list[str] = []
