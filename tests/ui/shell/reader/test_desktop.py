import subprocess
import sys
from types import SimpleNamespace

import accesskit
import pytest

from bsgame.ui.shell.reader.desktop import DesktopLink
from bsgame.ui.shell.reader.link import Item, Page, Wish
from bsgame.ui.shell.reader.tree import Tree
from bsgame.ui.toolkit.control import Role
from tests.desktop import wait_for

PAGE = Page(1, "Title", (Item("go", Role.BUTTON, "Go", focusable=True),), "go", "News")
WINDOW = SimpleNamespace(handle=7, title="bsgame", position=(0, 0), size=(640, 400))


class Adapter:
    """Stands for each system's, and is asked for its tree at once."""

    def __init__(self, *arguments):
        start, self.act = [each for each in arguments if callable(each)][:2]
        Adapter.latest, self.raised = self, 0
        start()

    def update_if_active(self, make):
        self.update = make()
        return self

    def raise_events(self):
        self.raised += 1

    def __getattr__(self, name):
        return lambda *arguments: None


def focused(update):
    return dict(update.nodes)[update.focus]


def found_link(monkeypatch):
    monkeypatch.setenv("BSGAME_READER", "1")
    link = DesktopLink(WINDOW)
    link.look_for_reader()
    wait_for("the search", lambda: link._found)
    return link


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
def test_each_systems_adapter_gets_the_tree_and_passes_on_presses(system, monkeypatch):
    forwarder = {"add_focus_forwarder_to_window_class": lambda name: None}
    for name, module in {
        "unix": SimpleNamespace(Adapter=Adapter),
        "windows": SimpleNamespace(SubclassingAdapter=Adapter),
        "macos": SimpleNamespace(
            SubclassingAdapter=SimpleNamespace(for_window=Adapter), **forwarder
        ),
    }.items():
        monkeypatch.setattr(accesskit, name, module, raising=False)
    monkeypatch.setattr("bsgame.ui.shell.reader.desktop.sys", SimpleNamespace(platform=system))
    link = found_link(monkeypatch)
    assert link.is_heard
    link.publish(PAGE, has_focus=True)
    adapter = Adapter.latest
    assert (focused(adapter.update).label, adapter.raised) == ("Go", 1)
    for target in (adapter.update.focus, 999):
        adapter.act(SimpleNamespace(action=accesskit.Action.CLICK, target=target))
    assert link.take_wishes() == [(Wish.PRESS, "go")]


def test_without_accesskit_the_game_goes_on_unheard_and_says_why(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "accesskit", None)
    assert not found_link(monkeypatch).is_heard
    assert "accesskit" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere it has to load at launch")
def test_accesskit_is_not_loaded_while_no_reader_runs(monkeypatch):
    monkeypatch.setenv("BSGAME_READER", "0")
    script = (
        "import sys; from bsgame.ui.launch import _load; app = _load(None, show_title=True); "
        "app.reader.look_for_reader(); app.screen.link._search.join(); app.step(0); "
        "sys.exit('accesskit' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0


def test_an_announcement_is_a_live_region_or_else_describes_the_focus():
    live, described = (Tree().update(PAGE, "bsgame", live) for live in (True, False))
    assert [node.value for _, node in live.nodes if node.live] == ["News"]
    assert (focused(live).description, focused(described).description) == (None, "News")


def test_a_control_keeps_its_number_while_it_shows_and_comes_back_with_another():
    tree, empty = Tree(), PAGE._replace(items=(), focus=None)
    first, same, _, back = (tree.update(p, "", False).focus for p in (PAGE, PAGE, empty, PAGE))
    assert first == same != back


def test_a_text_field_gives_its_text_and_caret_whatever_it_holds():
    field = Item("name", Role.TEXT_FIELD, "Na\0me", typed=("Zoë\udc80", 4, 3))
    page = PAGE._replace(items=(field,), focus="name")
    update = Tree().update(page, "bsgame", live=False)
    nodes, node = dict(update.nodes), focused(update)
    (run,) = (nodes[child] for child in node.children)
    assert (node.label, run.value, list(run.character_lengths)) == (
        "Na me, Zoë?",
        "Zoë?",
        [1, 1, 2, 1],
    )
    assert node.text_selection.focus.character_index == 3
