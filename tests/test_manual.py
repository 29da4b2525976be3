import doctest
import re
from pathlib import Path

import pytest

from bsgame.ui.shell.commands import PLAYER_COMMANDS, Command, Keymap
from bsgame.ui.toolkit.navigation import DIRECTIONS
from tests.ui.rig import open_app

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def test_the_architecture_pages_examples_run():
    examples = doctest.DocTestParser().get_doctest(
        text_of(ROOT / "docs/architecture.md"), {}, "architecture", None, 0
    )
    failed, tried = doctest.DocTestRunner().run(examples, clear_globs=False)
    assert (failed, tried > 8) == (0, True)
    driver = open_app()
    driver.app.push(examples.globs["GreetingScene"](driver.app))
    driver.click("home")
    assert driver.has("play")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text_of(page)):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w-]", "", h.lower().replace(" ", "-")) for h in headings]


def test_every_source_file_that_the_architecture_page_names_exists():
    named = re.findall(r"`([a-z_/]+/[a-z_]+\.py)`", text_of(ROOT / "docs/architecture.md"))
    folders = (ROOT, ROOT / "bsgame", ROOT / "bsgame/ui")
    assert named
    assert [name for name in named if not any((folder / name).exists() for folder in folders)] == []


def test_the_playing_page_lists_every_key():
    listed = re.findall(r"^\| ([\w, ]+) \|", text_of(ROOT / "docs/playing.md"), re.MULTILINE)
    keys = {Keymap({}).label(command) for command in {*Command} - {*DIRECTIONS, *PLAYER_COMMANDS}}
    assert keys <= set(", ".join(listed).split(", "))
