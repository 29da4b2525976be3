import array
from itertools import product

import pytest

from bsgame.catalogues import catalogue
from bsgame.core import Manner, Rank
from bsgame.core.rules import MAX_CARDS
from bsgame.core.words import number, rank_plural
from bsgame.language import speaking
from bsgame.model.characters import CHARACTER_IDS
from bsgame.model.settings import Shout
from bsgame.text import table as words
from bsgame.text.shouts import shout
from bsgame.ui.shell.sound import DEALER
from bsgame.ui.shell.sound.clips import Pack, open_mixer
from bsgame.ui.shell.sound.voices import babble, babbled, recorded, speech

VOICES = (DEALER, *CHARACTER_IDS)
every_voice = pytest.mark.parametrize("voice", VOICES)


@pytest.fixture(autouse=True)
def mixer(speaker):
    open_mixer()


def clips_of(voice):
    with Pack("voices", voice) as pack:
        return pack.clips


@every_voice
def test_every_claim_that_any_rules_allow_has_its_own_words_in_its_manner(voice):
    clips = clips_of(voice)
    for count, rank, manner in product((*range(1, 22), MAX_CARDS), Rank, Manner):
        claim, plural = words.spoken(count, rank), rank_plural(rank)
        said = [claim.lower()] if count < 5 else [number(count), plural] if count < 13 else [plural]
        assert recorded(claim, manner, clips) == [f"{manner}/{part}" for part in said]


@every_voice
def test_every_shout_and_cry_is_recorded(voice):
    clips = clips_of(voice)
    for cry in (*map(shout, Shout), words.SAY_PASS(), words.SAY_JUMPING(), words.SAY_OUT()):
        assert recorded(cry, Manner.PLAIN, clips) == [f"plain/{cry.lower().rstrip('!')}"]


@pytest.mark.parametrize("other", ["Zwei Siebenen", "Six dames", "14 семёрок", "Liar!", "嘘だ"])
def test_words_that_were_never_recorded_are_babbled(other):
    assert speech(DEALER, other, Manner.HESITANT) == babble(DEALER, other) != b""


@every_voice
def test_babble_is_short_and_asks_only_for_clips_that_exist(voice):
    lines = [f"Well {count} is a great many{end}" for count in range(60) for end in ".?!"]
    wanted = {clip for line in lines for word in babbled(line) for clip in word}
    assert wanted <= clips_of(voice)
    assert len(babble(voice, "On and on " * 50)) < 1.3 * 2 * 48000


def test_a_question_ends_higher_than_any_other_syllable():
    *others, last = (clip[-1] for word in babbled("Are you quite sure?") for clip in word)
    assert last > max(others)


@every_voice
def test_the_manners_differ_in_length_and_leave_room_for_other_sounds(voice):
    order = (Manner.CONFIDENT, Manner.PLAIN, Manner.CONFUSED, Manner.HESITANT)
    claims = [words.spoken(2, rank) for rank in (Rank.TEN, Rank.QUEEN, Rank.ACE)]
    said = [b"".join(speech(voice, claim, manner) for claim in claims) for manner in order]
    assert list(map(len, said)) == sorted(set(map(len, said)))
    assert all(0.1 < max(array.array("h", samples)) / 32768 < 0.5 for samples in said)


def test_another_language_is_babbled_even_where_it_is_spelt_like_english():
    with speaking(catalogue("fr")):
        assert speech(DEALER, "Six six", Manner.PLAIN) == babble(DEALER, "Six six")
