"""The word for a call, which also names the game."""

from bsgame.model.settings import Shout

SHOUTS = {
    Shout.BULLSHIT: "Bullshit!",
    Shout.BS: "BS!",
    Shout.I_DOUBT_IT: "I doubt it!",
    Shout.CHEAT: "Cheat!",
}


def game_title(shout: Shout) -> str:
    return "I Doubt It" if shout is Shout.I_DOUBT_IT else SHOUTS[shout].rstrip("!")


def preset_label(name: str, shout: Shout) -> str:
    """A preset's name on screen: one of them is the swear word."""
    return "BS" if name == "bullshit" and shout is not Shout.BULLSHIT else name.capitalize()
