"""Computer players."""

from bsgame.bots.protocol import Bot, BotFactory

__all__ = ["Bot", "BotFactory"]
