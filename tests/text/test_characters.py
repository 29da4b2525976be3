import pytest

from bsgame.language import speaking
from bsgame.model.characters import CHARACTER_IDS
from bsgame.text.characters import blurb
from tests.text.pseudo import Pseudo, untranslated


@pytest.mark.parametrize("who", CHARACTER_IDS)
def test_a_blurb_follows_the_language_of_the_moment(who):
    assert untranslated(blurb(who))
    with speaking(Pseudo()):
        assert not untranslated(blurb(who))
