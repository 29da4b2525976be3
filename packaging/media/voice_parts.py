"""Who speaks, and what each must be able to say."""

from typing import NamedTuple


class Voice(NamedTuple):
    # One of Kokoro's.
    speaker: str
    hertz: float
    # A syllable of babble.
    babble_seconds: float


# About two semitones apart.
VOICES = {
    "bruno": Voice("am_onyx", 82, 0.15),
    "dealer": Voice("am_michael", 101, 0.12),
    "sly": Voice("bm_fable", 115, 0.11),
    "duke": Voice("am_fenrir", 130, 0.12),
    "baron": Voice("bm_george", 146, 0.13),
    "bandit": Voice("am_puck", 164, 0.09),
    "minerva": Voice("bf_emma", 184, 0.11),
    "velvet": Voice("af_bella", 206, 0.14),
    "truffle": Voice("af_sarah", 232, 0.1),
    "clover": Voice("af_heart", 260, 0.09),
}
_PIPS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANKS = (*_PIPS, "jack", "queen", "king", "ace")
PLURALS = tuple(f"{rank}es" if rank == "six" else f"{rank}s" for rank in RANKS)
CLAIMS = (
    *(f"one {rank}" for rank in RANKS),
    *(f"{count} {plural}" for count in ("two", "three", "four") for plural in PLURALS),
)
# A larger claim is one of these and then a plural. The game writes those above ten in figures.
COUNTS = ("five", "six", "seven", "eight", "nine", "ten", "11", "12")
CRIES = ("bullshit", "bs", "i doubt it", "cheat", "jumping in", "i’m out")
REMARKS = ("pass",)
SYLLABLES = ("/bˈɑː/", "/dˈiː/", "/mˈuː/", "/nˈɛ/", "/lˈɔː/", "/wˈʌ/")
SPELLINGS = {"bs": "/bˌiːˈɛs/", "i’m out": "I'm out", "i doubt it": "I doubt it"}
