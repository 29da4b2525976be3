"""Names in other scripts. The drawing is checked against Noto's fonts, where they are installed."""

import shutil
import subprocess
import sys
from random import Random

import pygame
import pytest
import regex
from bidi import get_display

from bsgame.ui.toolkit import fonts, system_fonts
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.letters import boundaries, is_simple, letters_of
from bsgame.ui.toolkit.render import direction, text
from bsgame.ui.toolkit.render.runs import runs_of

WHITE = (255, 255, 255)
MUHAMMAD, SARAH, PRIYA, LI_IVAN = NAMES = ("محمد", "שרה", "प्रिया", "李Иван")


def noto(name):
    found = [path for folder in system_fonts.folders() for path in folder.rglob(f"NotoSans{name}*")]
    if not found:
        pytest.skip(f"needs Noto Sans {name} (Debian: fonts-noto-core and fonts-noto-cjk)")
    return found[0]


@pytest.fixture
def with_noto():
    return [noto(f"{script}-Regular") for script in ("Arabic", "Hebrew", "Devanagari", "CJK")]


@pytest.fixture
def only_fonts_in(monkeypatch):
    def forget():
        system_fonts.forget()
        for remembered in (runs_of, text.width_of, text.middle_of, text.fitted, text.spans):
            remembered.cache_clear()

    def limit(folder):
        monkeypatch.setattr(system_fonts, "folders", lambda: [folder])
        monkeypatch.setattr(pygame.font, "get_fonts", list)
        forget()

    yield limit
    forget()


def ink(surface):
    return pygame.mask.from_surface(surface.subsurface(surface.get_bounding_rect()))


def appears_in(part, whole):
    """The leftmost x at which all of `part`'s ink lies on `whole`'s, if it does."""
    places = ((x, y) for x in range(whole.get_size()[0]) for y in range(whole.get_size()[1]))
    return next((at[0] for at in places if whole.overlap_area(part, at) == part.count()), None)


def drawn(words):
    return ink(text.lettering(words, Face.TEXT, 40, WHITE))


def shaped(words, file, script, way=pygame.DIRECTION_LTR):
    pygame.font.init()
    font = pygame.Font(file, 40)
    font.set_script(script)
    font.set_direction(way)
    return ink(font.render(words, True, WHITE))


def as_seen(line):
    """Its letters from left to right, with brackets mirrored where the shaper mirrors them."""
    letters = letters_of(line)
    parts = [
        (level, letter.translate(str.maketrans("()", ")(")) if level % 2 else letter)
        for level, letter in zip(direction.levels(letters), letters, strict=True)
    ]
    return "".join(direction.left_to_right(parts))


@pytest.mark.parametrize("line", ["{}", "Sly calls {}’s claim.", "{}: 3 cards"])
def test_each_name_is_shaped_and_runs_its_own_way(with_noto, line):
    arabic, hebrew, devanagari, chinese = with_noto
    for name, right in (
        (MUHAMMAD, shaped(MUHAMMAD, arabic, "Arab", pygame.DIRECTION_RTL)),
        (SARAH, shaped(SARAH, hebrew, "Hebr", pygame.DIRECTION_RTL)),
        (PRIYA, shaped(PRIYA, devanagari, "Deva")),
        (LI_IVAN, shaped("李", chinese, "Hani")),
        (LI_IVAN, ink(fonts.font(Face.TEXT, 40).render("Иван", True, WHITE))),
    ):
        assert appears_in(right, drawn(line.format(name))) is not None, name


def test_a_hebrew_name_begins_on_the_right(with_noto):
    places = [appears_in(drawn(letter), drawn(SARAH)) for letter in (SARAH[0], SARAH[-1])]
    assert places[0] > places[1] == 0


def test_the_english_round_a_name_keeps_its_face_and_its_place(with_noto):
    line = drawn(f"{SARAH} calls {MUHAMMAD} again")
    places = [appears_in(drawn(part), line) for part in (SARAH, "calls", MUHAMMAD, "again")]
    assert None not in places and places == sorted(places)


@pytest.mark.parametrize(
    ("line", "seen"),
    [
        ("אב: 3 cards", "בא: 3 cards"),
        ("אב 3 times", "בא 3 times"),
        ("אב, גד and Bo", "בא, דג and Bo"),
        ("Is it אב?", "Is it בא?"),
        ("By אב 12 גד.", "By דג 12 בא."),
        ("By אב… at last", "By …בא at last"),
        ("Bo (אב) wins", "Bo (בא) wins"),
        ("אב (2) wins", "בא (2) wins"),
    ],
)
def test_a_name_carries_off_nothing_of_the_sentence(line, seen):
    assert as_seen(line) == seen


def test_a_name_alone_is_ordered_as_by_the_unicode_algorithm():
    rng = Random(1)
    words = [MUHAMMAD, SARAH, "עוז-לי", "2", "2024", "1.5", "٣٤", "(אמא)", "!", "ג'ו"]
    for _ in range(300):
        name = " ".join([rng.choice(words[:3]), *rng.choices(words, k=rng.randrange(4))])
        assert as_seen(name) == get_display(name), name


def test_a_bracket_is_mirrored_in_a_name_and_nowhere_afterwards(with_noto):
    before = drawn("(").count(), appears_in(drawn("("), drawn("(a"))
    assert appears_in(drawn("("), drawn(f"{SARAH} ({SARAH})")) == 0
    assert (drawn("(").count(), appears_in(drawn("("), drawn("(a"))) == before


def test_fonts_are_found_under_the_file_names_of_macos(with_noto, only_fonts_in, tmp_path):
    """No Mac is used: these are Noto's files, under Apple's names and under one of nobody's."""
    names = ("GeezaPro.ttc", "Supplemental/x.ttf", "Kohinoor.ttc", "Hiragino Sans GB.ttc")
    (tmp_path / "Supplemental").mkdir()
    for source, name in zip(with_noto, names, strict=True):
        shutil.copy(source, tmp_path / name)
    shutil.copy(with_noto[1], tmp_path / "LastResort.otf")
    (tmp_path / "ArialHB.ttc").write_text("damaged")
    only_fonts_in(tmp_path)
    assert [runs_of(name, Face.BOLD)[0].file for name in NAMES] == [tmp_path / n for n in names]


def test_with_no_font_for_it_a_name_is_still_drawn(only_fonts_in, tmp_path):
    only_fonts_in(tmp_path)
    assert all(drawn(f"{name} wins").count() > drawn("wins").count() for name in NAMES)


def test_any_text_is_measured_as_it_is_drawn_and_cut_between_letters():
    rng = Random(2)
    pieces = [*NAMES, "e\u0301\u0323", "\u0301", "\u200c", "\u200d", " ", "(", "1", "😀", "W", "\0"]
    for _ in range(150):
        line = text.printable("".join(rng.choices(pieces, k=rng.randrange(9))))
        shown, pixels = text.fitted(line, Face.BOLD, 24, 90)
        width = text.width_of(shown, Face.BOLD, pixels)
        assert text.lettering(shown, Face.BOLD, pixels, WHITE).width == max(1, width) <= 90
        kept = shown.removesuffix(text.ELLIPSIS)
        assert len(kept) in boundaries(line) or line[len(kept)] == " "
        spans = text.spans(line, Face.BOLD, 24)
        assert [0, *(span.end for span in spans)] == boundaries(line)


def test_the_joiner_in_a_persian_name_is_kept():
    assert text.printable("علی\u200cرضا\u202e") == "علی\u200cرضا "


def test_what_counts_as_simple_has_no_marks():
    simple = "".join(c for c in map(chr, range(0x20, 0x3000)) if is_simple(c))
    assert regex.findall(r"\X", simple) == list(simple)


def test_plain_text_loads_no_library_and_looks_for_no_font():
    script = """
import sys
from bsgame.ui.toolkit import system_fonts
from bsgame.ui.toolkit.fonts import Face
from bsgame.ui.toolkit.render import text
system_fonts.folders = None
for face in Face:
    text.lettering(text.fitted("Zoë’s · Иван × 3 — and more", face, 20, 90)[0], face, 20, "red")
assert "regex" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
