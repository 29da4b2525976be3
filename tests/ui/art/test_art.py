import itertools
import os
import subprocess
import sys
from xml.etree import ElementTree

import pygame
import pytest

from bsgame.core import Card, Rank, Suit
from bsgame.core.cards import JOKER
from bsgame.resources import asset_path
from bsgame.text import looks
from bsgame.ui import art
from bsgame.ui.art import Mood
from bsgame.ui.toolkit import icons, palette
from bsgame.ui.toolkit.render import svg
from bsgame.ui.toolkit.widgets.containers import PAGE_SHADE

DECK = [Card(rank, suit) for suit in Suit for rank in Rank]
ICONS = sorted(svg.sheet("icons.svg"))
GAZES = list(itertools.product((-1, 0, 1), repeat=2))
WINDOWS = [(800, 600), (1024, 640), (1260, 540)]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def all_differ(surfaces):
    images = [pixels(surface) for surface in surfaces]
    return len(images) > 1 and len(set(images)) == len(images)


def where(surface, colour, tolerance):
    return pygame.mask.from_threshold(surface, colour, (tolerance,) * 3 + (255,))


def share_changed(first, second):
    alike = pygame.mask.from_threshold(first, "black", (32, 32, 32, 255), second)
    return 1 - alike.count() / (first.width * first.height)


def in_grey(sprite):
    ground = pygame.Surface(sprite.size, depth=32)
    ground.fill(palette.PANEL)
    ground.blit(sprite)
    return pygame.transform.grayscale(ground)


def luminance(colour):
    shares = (level / 255 for level in colour[:3])
    linear = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return sum(w * s for w, s in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def contrast(light, dark):
    return (luminance(light) + 0.05) / (luminance(dark) + 0.05)


def samples(surface, step=5):
    points = itertools.product(range(0, surface.width, step), range(0, surface.height, step))
    return [surface.get_at(point) for point in points]


def test_sources_use_only_what_the_renderer_draws():
    allowed = {"svg", "g", "path", "rect", "circle", "ellipse", "stop"}
    allowed |= {"linearGradient", "radialGradient"}
    sources = list(asset_path().rglob("*.svg"))
    assert len(sources) > len(art.FACES)
    for source in sources:
        tags = {node.tag.rpartition("}")[2] for node in ElementTree.parse(source).iter()}
        assert tags <= allowed, source.name


def test_the_lists_match_the_sources():
    assert list(art.FACES) == list(svg.data("faces", "cast.toml"))
    assert list(Mood) == list(svg.data("faces", "moods.toml"))
    assert list(looks.CARD_BACKS) == list(svg.data("cards", "deck.toml")["backs"])
    assert list(looks.ROOMS) == list(svg.data("room", "themes.toml")["themes"])


def test_every_face_has_a_name():
    assert tuple(looks.FACES) == art.FACES


def test_art_needs_no_display():
    script = """
import pygame
from bsgame.ui import art
art.draw_table(art.room((80, 60), "emerald"), pygame.Rect(0, 20, 80, 60), "emerald")
art.portrait("sly", 64), art.card_back(56, "crimson"), art.app_icon(32)
assert not pygame.display.get_init()
"""
    environment = {**os.environ, "SDL_VIDEODRIVER": "none-such"}
    subprocess.run([sys.executable, "-c", script], env=environment, check=True)


@pytest.mark.parametrize("size", [1, 29, 57, 133, 500])
def test_sprites_have_the_size_asked_for(size):
    squares = [
        art.portrait("duke", size),
        art.head_icon("duke", size),
        art.suit_icon(Suit.CLUBS, size),
        icons.icon("gear", size, palette.CREAM),
        art.app_icon(size),
    ]
    cards = [art.card_face(DECK[10], size), art.card_back(size, "crimson")]
    assert {sprite.size for sprite in squares} == {(size, size)}
    assert {sprite.size for sprite in cards} == {(size, round(size * art.CARD_ASPECT))}


def test_sprites_keep_soft_edges_in_the_format_that_blits_fastest():
    disc = svg.render('<circle r="4" fill="#c86432" opacity=".5"/>', (-5, -5, 10, 10), (20, 20))
    assert tuple(disc.get_at((10, 10))) == pytest.approx((200, 100, 50, 127), abs=3)
    assert disc.get_at((0, 0)).a == 0
    assert disc.get_masks() == pygame.Surface((1, 1), pygame.SRCALPHA).get_masks()


@pytest.mark.parametrize("four_colour", [False, True])
def test_every_card_is_known_by_its_corner(four_colour):
    faces = [art.card_face(card, 56, four_colour) for card in (*DECK, JOKER)]
    assert all_differ(face.subsurface(0, 0, 15, 28) for face in faces)


@pytest.mark.parametrize("rank", Rank)
def test_the_index_lies_in_the_corner(rank):
    face = art.card_face(Card(rank, Suit.SPADES), 200)
    shapes = where(face, "#22212b", 12).get_bounding_rects()
    index = [shape for shape in shapes if shape.left < 40 and shape.top < 95 and shape.h > 20]
    assert len(index) == len(rank.symbol) + 1
    assert pygame.Rect(0, 0, 0.27 * 200, 0.36 * 280 + 1).contains(index[0].unionall(index))


def test_the_jokers_corner_holds_its_index_and_nothing_else():
    face, colour = art.card_face(JOKER, 200), svg.data("cards", "deck.toml")["joker"]["colour"]
    corner = face.subsurface(7, 7, 47, 94)
    paper = face.get_at((100, 5))
    index = where(corner, colour, 12)
    assert index.count() > 0.3 * 47 * 94
    assert index.count() + where(corner, paper, 12).count() > 0.85 * 47 * 94
    assert contrast(paper, pygame.Color(colour)) >= 4.5


@pytest.mark.parametrize("suit", Suit)
def test_number_cards_show_their_number_of_pips(suit):
    colour = art.suit_icon(suit, 40).get_at((20, 20))
    for rank in list(Rank)[:9]:
        panel = art.card_face(Card(rank, suit), 200).subsurface(58, 0, 84, 280)
        assert len(where(panel, colour, 40).connected_components(20)) == int(rank.symbol)


def test_every_court_has_its_own_sitter():
    courts = svg.data("cards", "deck.toml")["courts"].values()
    assert len({sitter for court in courts for sitter in court.values()}) == 12


@pytest.mark.parametrize(("four_colour", "count"), [(False, 2), (True, 4)])
def test_suit_colours_are_distinct_and_readable(four_colour, count):
    colours = {tuple(art.suit_icon(suit, 40, four_colour).get_at((20, 20))) for suit in Suit}
    paper = art.card_face(DECK[0], 100).get_at((15, 70))
    assert len(colours) == count
    assert all(contrast(paper, colour) >= 4.5 for colour in colours)


@pytest.mark.parametrize("width", [40, 56, 200])
def test_overlapping_cards_are_parted_by_an_edge(width):
    face = art.card_face(DECK[0], width)
    middle = face.height // 2
    assert contrast(face.get_at((width // 8, middle)), face.get_at((0, middle))) > 2


def test_backs_differ():
    assert all_differ(art.card_back(56, style) for style in looks.CARD_BACKS)


def test_every_animal_has_its_own_silhouette():
    shapes = [pygame.mask.from_surface(art.portrait(face, 90)) for face in art.FACES]
    for first, second in itertools.combinations(shapes, 2):
        assert first.count() + second.count() - 2 * first.overlap_area(second, (0, 0)) > 200


@pytest.mark.parametrize("face", art.FACES)
def test_moods_differ_when_small_and_grey(face):
    looks = {mood: in_grey(art.portrait(face, 90, mood)) for mood in Mood}
    for first, second in itertools.combinations(Mood, 2):
        assert share_changed(looks[first], looks[second]) > 0.06, (first, second)


@pytest.mark.parametrize("face", art.FACES)
def test_a_bust_meets_only_the_bottom_edge(face):
    for mood, gaze in itertools.product(Mood, [(-1, -1), (1, -1)]):
        drawn = art.portrait(face, 200, mood, gaze).get_bounding_rect(min_alpha=128)
        assert drawn.bottom == 200
        assert drawn.left > 0 and drawn.top > 0 and drawn.right < 200, mood


@pytest.mark.parametrize("face", art.FACES)
def test_eyes_follow_the_gaze_and_blink(face):
    looks = [art.portrait(face, 90, gaze=gaze) for gaze in GAZES]
    assert all_differ([*looks, art.portrait(face, 90, blink=True)])


def test_badges_show_the_animal_and_its_mood():
    assert all_differ(art.head_icon(face, 28, mood) for face in art.FACES for mood in Mood)
    assert art.head_icon("clover", 96).get_at((4, 4)).a == 0


@pytest.mark.parametrize("theme", looks.ROOMS)
@pytest.mark.parametrize("size", WINDOWS)
def test_cream_text_reads_on_the_wall(theme, size):
    wall = art.room(size, theme)
    assert wall.size == size
    assert all(colour.a == 255 for colour in samples(wall))
    # Only a page writes on the wall, which it dims. Then just the lights shine.
    colours = [colour.lerp("black", PAGE_SHADE) for colour in samples(wall)]
    assert sum(contrast(palette.CREAM, colour) < 4.5 for colour in colours) < 0.005 * len(colours)


@pytest.mark.parametrize("theme", looks.ROOMS)
def test_cream_text_reads_on_the_felt(theme):
    surface = pygame.Surface((800, 600))
    surface.fill("white")
    art.draw_table(surface, pygame.Rect(0, 100, 800, 560), theme)
    felt = samples(surface.subsurface(170, 230, 460, 300))
    assert min(contrast(palette.CREAM, colour) for colour in felt) >= 4.5
    assert surface.get_at((5, 5)) == pygame.Color("white")


@pytest.mark.parametrize(
    "ellipse", [(10, 100, 381, 251), (-90, 80, 600, 500), (150, -40, 400, 300)]
)
def test_the_table_covers_its_ellipse_wherever_it_lies(ellipse):
    surface = pygame.Surface((400, 300), pygame.SRCALPHA)
    art.draw_table(surface, pygame.Rect(ellipse), "emerald")
    shape = pygame.Surface(surface.size, pygame.SRCALPHA)
    pygame.draw.ellipse(shape, "white", pygame.Rect(ellipse).inflate(-4, -4))
    wanted, drawn = pygame.mask.from_surface(shape), pygame.mask.from_surface(surface, 250)
    assert wanted.overlap_area(drawn, (0, 0)) == wanted.count()
    assert drawn.count() < 1.06 * wanted.count()


@pytest.mark.parametrize("size", [(1, 1), (3, 400), (400, 3)])
def test_a_window_squeezed_flat_still_draws(size):
    wall = art.room(size, "emerald")
    art.draw_table(wall, wall.get_rect(), "emerald")
    assert wall.size == size


def test_icons_differ_and_take_the_colour():
    drawn = [icons.icon(name, 48, (250, 120, 10)) for name in ICONS]
    assert all_differ(drawn)
    for name, icon in zip(ICONS, drawn, strict=True):
        solid = {tuple(colour) for colour in samples(icon, step=2) if colour.a == 255}
        assert solid, name
        assert all(colour == pytest.approx((250, 120, 10, 255), abs=3) for colour in solid), name
