from bsgame.ui.toolkit.canvas import Canvas
from bsgame.ui.toolkit.geometry import DESIGN_SIZE, Box
from bsgame.ui.toolkit.render.pictures import Pictures
from bsgame.ui.toolkit.type_scale import Size
from bsgame.ui.toolkit.widgets import fitted_text

WORDS = "As the ranks come round to me"


def written_in(box):
    ui = Canvas(DESIGN_SIZE, Pictures(), now=0)
    fitted_text(ui, WORDS, box, Size.BODY)
    assert all(box.inflate(1, 1).contains(line.box) for line in ui.written)
    return [(line.text, line.cut) for line in ui.written]


def test_text_that_fits_stays_on_one_line():
    assert written_in(Box(0, 0, 260, 60)) == [(WORDS, False)]


def test_text_wraps_sooner_than_lose_its_end():
    assert written_in(Box(0, 0, 170, 60)) == [("As the ranks come", False), ("round to me", False)]


def test_text_with_no_room_to_wrap_is_reported_as_cut():
    assert written_in(Box(0, 0, 170, 24)) == [(WORDS, True)]
