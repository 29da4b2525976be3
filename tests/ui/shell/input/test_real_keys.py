"""Typing into the real window, through a real X server."""

from tests.desktop import FROM_SOURCE, wait_for
from tests.player import Player
from tests.ui.shell.test_window import desktop

__all__ = ["desktop"]


def test_a_name_is_typed_cut_pasted_and_erased_by_a_held_key(desktop, home, tmp_path):
    with desktop.running(FROM_SOURCE):
        player = Player(desktop.window(), home, tmp_path)
        player.click("name.bullshit", then="skip")
        player.click("skip", then="setup")
        player.click("setup", then="seat.0")
        player.click("seat.0", then="letters")
        desktop.tool("xdotool", "type", "LeeAnn xxx")
        desktop.tool("xdotool", "key", "Left", "Left", "Left", "Left")
        desktop.tool("xdotool", "keydown", "Delete", "sleep", 2, "keyup", "Delete")
        cut = ("Home", "shift+Right", "shift+Right", "shift+Right", "ctrl+x")
        desktop.tool("xdotool", "key", *cut, "End", "space", "ctrl+v")
        player.key("escape")
        player.click("deal")
        table = home / "last-table.json"
        wait_for("the table's file", table.exists)
        assert '"Ann Lee"' in table.read_text("utf-8")
