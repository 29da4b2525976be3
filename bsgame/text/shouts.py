"""The word for a call, which also names the game and one of its presets."""

from bsgame.language import Phrase
from bsgame.model.settings import Shout
from bsgame.text.names import shortened

_LONGEST_SET_NAME = 24
# For each: the call, and the game's name.
_SHOUTS = {
    Shout.BULLSHIT: (Phrase("Bullshit!"), Phrase("Bullshit", "the game")),
    Shout.BS: (Phrase("BS!"), Phrase("BS", "the game")),
    Shout.I_DOUBT_IT: (Phrase("I doubt it!"), Phrase("I Doubt It", "the game")),
    Shout.CHEAT: (Phrase("Cheat!"), Phrase("Cheat", "the game")),
}
_PRESETS = {
    "classic": Phrase("Classic", "preset"),
    "bullshit": Phrase("Bullshit", "preset"),
    "cheat": Phrase("Cheat", "preset"),
    "quick": Phrase("Quick", "preset"),
    "duel": Phrase("Duel", "preset"),
    "party": Phrase("Party", "preset"),
    "chaos": Phrase("Chaos", "preset"),
    "aces": Phrase("Aces", "preset"),
    "bluff": Phrase("Bluff", "preset"),
    "mentiroso": Phrase("Mentiroso", "preset"),
    "verish": Phrase("Verish", "preset"),
}
_CENSORED_PRESET = Phrase("Aces or pass", "preset")
_HOUSE_RULES = Phrase("House rules")


def shout(chosen: Shout) -> str:
    return _SHOUTS[chosen][0]()


def game_title(chosen: Shout) -> str:
    return _SHOUTS[chosen][1]()


def preset_label(name: str, chosen: Shout, saved_as: str | None = None) -> str:
    """A preset's name on screen: one of them is the swear word. Any other name is house rules."""
    if saved_as and saved_as.strip():
        return shortened(saved_as, _LONGEST_SET_NAME)
    if name == "bullshit" and chosen is not Shout.BULLSHIT:
        return _CENSORED_PRESET()
    return _PRESETS.get(name, _HOUSE_RULES)()
