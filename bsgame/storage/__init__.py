"""What a player keeps between runs."""

__all__: list[str] = []
