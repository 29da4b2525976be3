"""High contrast, measured in the pixels of the screen."""

from itertools import product

import pygame
import pytest

from bsgame.core import Rules
from bsgame.ui import art
from bsgame.ui.art.contrast import luminance
from bsgame.ui.screens.table import banner, hand_card, paint
from bsgame.ui.toolkit.render import text
from bsgame.ui.toolkit.render.compositor import repaint
from tests.games import cards
from tests.screens import contrast
from tests.screens.table import dealt
from tests.ui.rig import LAPTOP, open_app, opening_with
from tests.ui.screens.test_moments import painted_by
from tests.ui.tables import pick, settle, sit, table_for, until

# WCAG's least ratio for text at level AAA.
AAA = 7


def ratio(one, other):
    darker, lighter = sorted(luminance(tuple(colour)) for colour in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


def test_the_ratio_is_wcags():
    assert ratio((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert ratio((0x59, 0x59, 0x59), (255, 255, 255)) == pytest.approx(7, abs=0.01)


def faint_text(driver):
    """Each letter's solid pixels, against the same pixels of a screen drawn without text."""
    frame, shown = driver.app.frame, driver.app.screen.surface
    lines, ground = painted_by(driver, text.lettering), pygame.Surface(shown.size, 0, 32)
    repaint(ground, [s for s in frame.sprites if s not in lines], [shown.get_rect()])
    # The last are the top scene's: a table that is dimmed behind a dialog is not for reading.
    lines, worst = lines[-len(frame.written) :], {}
    for line in lines:
        words, letters = line.picture.arguments[0], line.picture.surface
        solid = pygame.mask.from_surface(letters, 250)
        for over in frame.sprites[frame.sprites.index(line) + 1 :]:
            if over.picture and pygame.Rect(over.area).colliderect(line.area):
                covered = pygame.mask.from_surface(over.picture.surface, 0)
                solid.erase(covered, (over.x - line.x, over.y - line.y))
        places = [at for at in product(*map(range, letters.size)) if solid.get_at(at)][::7]
        for point in ((line.x + x, line.y + y) for x, y in places):
            if pygame.Rect(line.area).collidepoint(point):
                found = ratio(shown.get_at(point), ground.get_at(point))
                worst[words] = min(found, worst.get(words, found))
    assert len(worst) > 3
    return {words: round(found, 1) for words, found in worst.items() if found < AAA}


@pytest.mark.parametrize("text_size", [100, 200])
def test_all_text_at_the_table_is_seven_to_one(text_size):
    with opening_with(text_size=text_size):
        faint = {name: faint_text(driver) for name, driver in contrast.shots(LAPTOP)}
    assert {name: found for name, found in faint.items() if found} == {}


def test_the_usual_table_would_not_pass():
    driver = open_app()
    sit(driver, table_for(4), dealt(4, cards("2C 5D")), bots={})
    until(driver, "tool.hint")
    assert faint_text(driver)


def commonest(surface, area=None):
    """Its opaque colours, the most used first."""
    part = surface.subsurface(area) if area else surface
    pixels = [tuple(part.get_at(at)) for at in product(*map(range, part.size))]
    return sorted({p for p in pixels if p[3] == 255}, key=pixels.count, reverse=True)


@pytest.mark.parametrize(("four_colour", "big"), list(product((False, True), repeat=2)))
def test_every_index_is_seven_to_one_under_every_mark(four_colour, big):
    marks = (hand_card.PICKED, hand_card.IN_QUESTION, hand_card.NEW)
    for card in (*cards("8C 8D 8H 8S"), Rules(jokers=1).deck()[-1]):
        face = art.card_face(card, 100, four_colour, stark=True, big=big)
        tinted = (paint.edged(face, mark.colour, mark.tint) for mark in marks)
        for shown in (face, *tinted):
            assert ratio(*commonest(shown, (5, 5, 21, 46))[:2]) >= AAA, card


def test_words_that_are_painted_into_pictures_are_seven_to_one():
    found = {}
    for name, driver in contrast.shots((640, 400)):
        for sprite in painted_by(driver, banner.lettered):
            shape, _, ink = sprite.picture.arguments
            found["banner"] = ratio(shape.arguments[1], ink)
        for sprite in (s for s in driver.app.frame.sprites if s.picture and s.picture.arguments):
            inner = sprite.picture.arguments[0]
            if getattr(inner, "painter", None) is paint.stamp:
                found["stamp"] = ratio(*commonest(inner.surface)[:2])
        if name == "2-verdict":
            break
    assert found.keys() == {"banner", "stamp"} and min(found.values()) >= AAA


def changed_by_seven_to_one(before, after, box):
    points = product(range(box.left, box.right), range(box.top, box.bottom))
    return sum(ratio(before.get_at(point), after.get_at(point)) >= AAA for point in points)


@pytest.mark.parametrize("text_size", [100, 200])
@pytest.mark.parametrize("held", [5, 45])
def test_the_focus_and_a_pick_each_change_a_band_of_pixels_by_seven_to_one(text_size, held):
    driver = open_app(LAPTOP, high_contrast=True, text_size=text_size, reduced_motion=True)
    own = Rules().deck()[-held:]
    scene = sit(driver, table_for(4), dealt(4, own), bots={})
    until(driver, "tool.hint")
    card = f"card.{own[-3]}.0"

    def shown(focus):
        scene.controls.focus = focus
        driver.app.redraw()
        driver.step()
        settle(driver)
        return driver.app.screen.surface.copy()

    def around(name):
        box = pygame.Rect([driver.app.frame.px(side) for side in scene.controls.all[name].box])
        return box.inflate(30, 30).clip((0, 0), LAPTOP)

    driver.key("right")
    plain = shown("tool.book")
    # As many pixels as a line two thick along one side.
    for name in ("log", "tool.menu", card):
        assert changed_by_seven_to_one(plain, shown(name), around(name)) > 2 * around(name).h, name
    pick(driver, own[-3:-2])
    assert changed_by_seven_to_one(plain, shown("log"), around(card)) > 2 * around(card).h
