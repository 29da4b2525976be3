"""The card game Bullshit (I Doubt It, Cheat).

The public interface is the `__all__` of `bsgame.core`, `bsgame.core.engine` and `bsgame.bots`.
Everything else is internal.
"""

__version__ = "1.1.0"

__all__ = ["__version__"]
