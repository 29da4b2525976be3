import pygame
import pytest

from bsgame.catalogues import ENGLISH, LANGUAGES, catalogue
from bsgame.language import speaking
from bsgame.ui.toolkit.render.compositor import repaint
from tests.screens import groups, shots
from tests.text.pseudo import Pseudo
from tests.ui.rig import (
    LAPTOP,
    SMALL,
    layout_faults,
    naming_faults,
    opening_with,
    scrolled_faults,
    translation_faults,
)


@pytest.mark.parametrize("group", groups())
def test_nothing_is_clipped_or_overlapping_and_partial_redraws_are_exact(group):
    faults = {}
    for name, driver in shots(group, SMALL):
        shown = driver.app.screen.surface
        whole = pygame.Surface(shown.size, 0, 32)
        repaint(whole, driver.app.frame.sprites, [whole.get_rect()])
        same = pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(shown, "RGB")
        faults[name] = layout_faults(driver) + ([] if same else ["differs from a whole redraw"])
    assert faults
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("group", groups())
def test_a_longer_language_covers_every_word_fits_and_names_every_control(group):
    with speaking(Pseudo()):
        faults = {
            name: translation_faults(driver) + layout_faults(driver) + naming_faults(driver)
            for name, driver in shots(group, SMALL)
        }
    assert faults
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("code", sorted(LANGUAGES.keys() - {ENGLISH}))
@pytest.mark.parametrize("group", groups())
def test_each_language_fits_the_smallest_window(group, code):
    with speaking(catalogue(code)):
        faults = {name: layout_faults(driver) for name, driver in shots(group, SMALL)}
    assert faults
    assert {name: found for name, found in faults.items() if found} == {}


@pytest.mark.parametrize("group", groups())
def test_text_at_twice_the_size_is_that_large_and_fits_on_a_laptop(group):
    with opening_with(text_size=200):
        faults = {name: scrolled_faults(driver) for name, driver in shots(group, LAPTOP)}
    assert faults
    assert {name: found for name, found in faults.items() if found} == {}
