from random import Random

import pygame
import pytest

from bsgame.ui import art
from bsgame.ui.screens.table.start import start_table
from bsgame.ui.shell.commands import Command, Keymap, key_name
from bsgame.ui.shell.driver import Driver
from bsgame.ui.toolkit import palette
from bsgame.ui.toolkit.fonts import Face, face_for
from bsgame.ui.toolkit.render import shapes, text
from bsgame.ui.toolkit.render.compositor import Compositor, Sprite, repaint
from bsgame.ui.toolkit.render.pictures import Pictures
from bsgame.ui.toolkit.widgets import Style
from tests.ui.people import MousePlayer, take_a_step
from tests.ui.rig import open_app
from tests.ui.tables import settle, table_for


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()


def assert_same_as_a_whole_redraw(shown, sprites):
    whole = pygame.Surface(shown.size, 0, 32)
    repaint(whole, sprites, [whole.get_rect()])
    assert pygame.image.tobytes(whole, "RGB") == pygame.image.tobytes(shown, "RGB")


@pytest.mark.parametrize("seed", range(5))
def test_partial_redraws_equal_whole_ones_as_sprites_come_go_repeat_and_change_order(seed):
    rng, pictures = Random(seed), Pictures()
    discs = [
        pictures.get(shapes.rounded, (30, 30), 15, (*rng.randbytes(3), 160), None, 1)
        for _ in range(4)
    ]
    ground = Sprite(pictures.get(art.room, (100, 100), "emerald"), 0, 0, (0, 0, 100, 100))
    target, compositor, sprites = pygame.Surface((100, 100), 0, 32), Compositor(), []
    for _ in range(300):
        x, y = rng.randrange(0, 70, 10), rng.randrange(0, 70, 10)
        new = Sprite(rng.choice([*discs, None]), x, y, (x, y, 30, 30), rng.choice([255, 90]))
        sprites.insert(rng.randint(0, len(sprites)), rng.choice([new, *sprites[:1]]))
        if len(sprites) > 8:
            moved = sprites.pop(rng.randrange(len(sprites)))
            sprites[rng.randrange(len(sprites))] = moved
        compositor.draw(target, [ground, *sprites])
        assert_same_as_a_whole_redraw(target, [ground, *sprites])


def test_every_frame_of_real_play_equals_one_drawn_with_nothing_reused():
    driver, rng = open_app((640, 400)), Random(2)
    app, frames = driver.app, []
    start_table(app, table_for(5), seed=2)

    def compare():
        frames.append(app.now)
        assert_same_as_a_whole_redraw(app.screen.surface, app.frame.sprites)
        if app.frame.redraw_at > app.now or len(frames) % 5 == 0:
            settle(Driver(app))
            reused = pygame.image.tobytes(app.screen.surface, "RGB")
            app.scene._cache.forget()
            app.display.compositor.forget()
            settle(Driver(app))
            assert reused == pygame.image.tobytes(app.screen.surface, "RGB")

    driver.step()
    driver.after_frame = compare
    while len(frames) < 200:
        take_a_step(MousePlayer(driver), rng)
    assert app.scene.match.view.last_claim.number > 5


def test_an_unchanged_frame_repaints_nothing():
    driver = open_app()
    assert (
        driver.app.display.compositor.draw(
            driver.app.screen.surface, list(driver.app.frame.sprites)
        )
        == []
    )


def test_the_picture_cache_drops_what_was_used_longest_ago():
    pictures, painted = Pictures(), []

    def square(number):
        painted.append(number)
        return pygame.Surface((1024, 1024))

    for number in range(1, 40):
        pictures.get(square, 0)
        pictures.get(square, number)
    pictures.get(square, 1)
    assert (painted.count(0), painted.count(1)) == (1, 2)


def luminance(colour):
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (v / 255 for v in colour[:3])
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize(
    ("ground", "ink"),
    [
        *(style.value for style in Style),
        *(
            (palette.RAISED, ink)
            for ink in (palette.FAINT, palette.MUTED, palette.GOLD, palette.CORAL, palette.SKY)
        ),
        (palette.HOVER, palette.MUTED),
        (palette.CREAM, palette.SEPIA),
        (palette.CREAM, palette.RED),
        (palette.GREEN, palette.CREAM),
    ],
)
def test_the_palettes_text_has_enough_contrast(ground, ink):
    dark, light = sorted(map(luminance, (ground, ink)))
    assert (light + 0.05) / (dark + 0.05) >= 4.5


@pytest.mark.parametrize("name", ["Zoë", "Иван", "W" * 300, "李明", "a\nb\0c", "\u0301", "🂡"])
@pytest.mark.parametrize("face", [Face.BOLD, Face.DISPLAY])
def test_any_name_is_drawn_within_its_room(name, face):
    shown, pixels = text.fitted(name, face, 24, 120)
    assert text.lettering(shown, face, pixels, palette.CREAM).width <= 120


def test_a_name_that_the_display_face_lacks_falls_back_on_the_text_face():
    assert face_for("Zoë", Face.DISPLAY) is Face.DISPLAY
    assert face_for("Иван wins", Face.DISPLAY) is Face.BOLD


@pytest.mark.parametrize(
    ("typed", "place", "name"),
    [
        ("a", pygame.KSCAN_Q, "a"),
        ("&", pygame.KSCAN_1, "1"),
        ("é", pygame.KSCAN_2, "2"),
        ("m", pygame.KSCAN_SEMICOLON, "m"),
        ("и", pygame.KSCAN_B, "b"),
    ],
)
def test_a_key_goes_by_what_is_printed_on_it(typed, place, name):
    assert key_name(pygame.Event(pygame.KEYDOWN, key=ord(typed), scancode=place)) == name


def test_no_settings_file_can_put_calling_and_playing_on_one_key():
    keymap = Keymap({"call": " Enter "})
    assert (keymap.label(Command.CALL), keymap.label(Command.CONFIRM)) == ("Enter", "B")


def test_a_held_stick_moves_the_focus_and_repeats_until_released():
    driver = open_app()
    controls, visited = driver.app.scene.controls, []
    controls.focus = "history"
    driver.after_frame = lambda: visited.append(controls.focus)
    driver.post(
        pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_LEFTX, value=30000
    )
    driver.wait(0.45)
    driver.post(
        pygame.CONTROLLERAXISMOTION, instance_id=0, axis=pygame.CONTROLLER_AXIS_LEFTX, value=0
    )
    driver.wait(1)
    assert list(dict.fromkeys(visited)) == ["tutorial", "rules"]


def test_text_input_is_on_only_while_a_text_field_has_the_focus(monkeypatch):
    switched = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    driver = open_app()
    for name in ("setup", "seat.0", "name"):
        driver.click(name)
    assert switched == ["off", "on"]
    driver.app.home()
    driver.step()
    assert switched == ["off", "on", "off"]
