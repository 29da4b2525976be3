"""One running game: its log, clocks, bots and hot-seat privacy."""

__all__: list[str] = []
