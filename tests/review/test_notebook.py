import pytest

from bsgame.core import Manner
from bsgame.model.statistics import NotebookPage, Reveals
from bsgame.review.notebook import hunch
from bsgame.text.notebook import conclusion, observation


@pytest.mark.parametrize(
    ("seen", "lies", "words"),
    [
        (0, 0, "Hesitated: not seen yet"),
        (1, 0, "Hesitated once. It was true."),
        (1, 1, "Hesitated once. It was a lie."),
        (3, 0, "Hesitated 3 times. None was a lie."),
        (3, 1, "Hesitated 3 times. 1 was a lie."),
        (3, 3, "Hesitated 3 times. All were lies."),
        (9, 7, "Hesitated 9 times. 7 were lies."),
    ],
)
def test_an_observation(seen, lies, words):
    assert observation(Manner.HESITANT, Reveals(seen, lies)) == words


@pytest.mark.parametrize(
    ("counts", "words"),
    [
        ({}, "Call one of Sly’s claims to start this page."),
        ({"hesitant": (2, 2), "plain": (2, 0)}, "No clear pattern yet. Keep watching."),
        ({"hesitant": (9, 9), "plain": (9, 9)}, "No clear pattern yet. Keep watching."),
        ({"hesitant": (9, 5), "plain": (9, 4)}, "No clear pattern yet. Keep watching."),
        ({"hesitant": (9, 8), "plain": (9, 2)}, "So far Sly has lied more often when hesitant."),
        (
            {"hesitant": (9, 7), "plain": (9, 7), "confused": (9, 1)},
            "So far Sly has lied less often when confused.",
        ),
    ],
)
def test_a_hunch_follows_the_counts_alone(counts, words):
    manners = {Manner(manner): Reveals(*count) for manner, count in counts.items()}
    page = NotebookPage(1, manners)
    assert conclusion("Sly", page, hunch(page)) == words
