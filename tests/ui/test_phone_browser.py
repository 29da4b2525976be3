"""The page in real Chromium at a small phone's size. `PHONE_PICTURES=FOLDER` keeps what it saw."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random

import pygame
import pytest
from playwright.sync_api import expect, sync_playwright

from bsgame.core import Call, Deal, Play, Rules
from bsgame.core.cards import PACK
from bsgame.storage.record_file import read_record
from tests.desktop import PATIENCE, needs, open_desktop, wait_for
from tests.games import deal_of, play
from tests.phones.player import next_taps
from tests.phones.rig import open_room
from tests.ui.tables import table_for

SIZE = {"width": 360, "height": 640}
HTML_NAME = "<img src=x onerror=alert(1)>"
# A name is looked up nowhere, so the browser can reach only the loopback address that it is given.
OFFLINE = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]


@pytest.fixture(scope="module")
def browser():
    needs("chromium")
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=OFFLINE)


class Mobile:
    """A phone of its own. Any error in its page, or a request for anything else, fails the test."""

    def __init__(self, browser, stack, link):
        self.context = browser.new_context(viewport=SIZE, is_mobile=True, has_touch=True)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.faults, own = [], link.partition("#")[0]
        self.context.on("weberror", lambda error: self.faults.append(error.error))
        self.context.on("request", lambda r: r.url.startswith(own) or self.faults.append(r.url))
        stack.callback(self.close)
        self.tab = self.new_tab(link)

    def new_tab(self, link):
        tab = self.context.new_page()
        tab.goto(link)
        return tab

    @property
    def page(self):
        return self.tab.evaluate("page")

    def type(self, text):
        self.tab.fill("#typed", text)
        self.tab.tap("#typing button")

    def tap(self, name, value=""):
        """A real touch, where the control is now. The page may have moved on, as for a person."""
        control = self.tab.locator("#call" if name == "call" else f'[data-id="{name}"]')
        boxes = control.evaluate_all("all => all.map(each => each.getBoundingClientRect())")
        if boxes and value:
            self.tab.evaluate(
                "([name, value]) => send({press: name, value, at: page.at})", [name, value]
            )
        for box in boxes if not value else ():
            self.tab.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def picture(self, name):
        if folder := os.environ.get("PHONE_PICTURES"):
            self.tab.screenshot(path=Path(folder, f"phone-{name}.png"))

    def close(self):
        self.context.close()
        assert self.faults == []


def test_three_phones_play_an_evening_with_the_real_window(browser, home, tmp_path):
    needs("Xvfb", "xdotool")
    (rules := tmp_path / "short.toml").write_text('aside = 36\nplay_limit = 12\npassing = "always"')
    home.mkdir()
    (home / "settings.toml").write_text('pace = "fast"\ntutorial_offered = true\ncall_seconds = 0')
    flags = f"--phones 127.0.0.1:0 --humans 1 --bots 1 --evening 2 --seed 3 --rules {rules}"
    command, rng = [sys.executable, "-m", "bsgame", *flags.split()], Random(1)
    with open_desktop() as desktop, ExitStack() as stack:
        game = stack.enter_context(desktop.running(command, stdout=subprocess.PIPE, text=True))
        link = re.search(r"http://127\.0\.0\.1:\d+/#\S+", game.stdout.readline())[0]
        window, phones = desktop.window(), []
        for name in ("Ann", "Ben", HTML_NAME):
            phones.append(phone := Mobile(browser, stack, link))
            phone.type(name)
            expect(phone.tab.locator("#name")).to_contain_text(name[:9])
        assert phones[2].tab.locator("img").count() == 0
        keep_picture(window, "joining")
        window.key("Return")
        for phone in phones:
            expect(phone.tab.locator("#hand button")).to_have_count(4)
        interrupt(phones[0], link)
        keep_picture(window, "table")

        def played():
            for phone in phones:
                for name, value in next_taps(phone.page, rng):
                    phone.tap(name, value)
            # Between games, the screen asks to go on.
            if not list(home.glob("unfinished/*.json")) and not phones[0].page.get("yours"):
                time.sleep(1.2)
                window.key("Return")
            return len(list(home.glob("games/*.json"))) == 2

        wait_for("two games", played, pause=0.15, patience=5 * PATIENCE)
    for record in map(read_record, home.glob("games/*.json")):
        assert [player.name for player in record.table.seats[:3]] == ["Ann", "Ben", HTML_NAME]
        assert {a.seat for a in record.actions if isinstance(a, Play | Call)} & {0, 1, 2}
    assert not list(home.glob("logs/*"))


def keep_picture(window, name):
    if folder := os.environ.get("PHONE_PICTURES"):
        time.sleep(1)
        pygame.image.save(window.picture(), Path(folder, f"window-{name}.png"))


def interrupt(phone, link):
    """A reload, a sleep, a dropped connection and a second tab each end with the same hand."""
    tab, hand = phone.tab, [card["id"] for card in phone.page["hand"]]

    def is_back(tab):
        state = "socket?.readyState === 1 && page.hand?.map(card => card.id).join()"
        wait_for("the hand", lambda: tab.evaluate(state) == ",".join(hand))

    tab.reload()
    is_back(tab)
    for hidden in ("true", "false"):
        tab.evaluate(f"""
            Object.defineProperty(document, "hidden", {{value: {hidden}, configurable: true}});
            document.dispatchEvent(new Event("visibilitychange"));""")
        assert tab.evaluate("socket === null") == json.loads(hidden)
    is_back(tab)
    tab.evaluate("socket.close()")
    is_back(tab)
    is_back(second := phone.new_tab(link))
    expect(tab.locator("#status")).to_have_text("Your hand is open in another tab.")
    assert tab.locator("#hand button").count() == 0
    tab.tap("#here")
    is_back(tab)
    expect(second.locator("#here")).to_be_visible()
    second.close()


@contextmanager
def seated(browser, monkeypatch, table, deal):
    """The first person is on a phone, and the second has turned down their opening look."""
    with open_room(monkeypatch, wired=False) as room, ExitStack() as stack:

        def running_until(ready):
            wait_for("the page", lambda: room.driver.step(0.1) or ready())

        room.sit(table, [], deal, bots={}, confirm=False)
        phone = Mobile(browser, stack, f"http://{room.server.address}/")
        phone.type("wrong")
        expect(phone.tab.locator("#status")).to_contain_text("not this table’s code")
        phone.type(room.server.door.code.lower())
        running_until(lambda: phone.page.get("rows"))
        phone.picture("joining")
        running_until(lambda: phone.tap("seat.Ann") or phone.page.get("name"))
        room.driver.click("done")
        yield room, phone, running_until


def boxes_of(phone, selector):
    shown = phone.tab.locator(selector)
    return shown.evaluate_all("all => all.map(each => each.getBoundingClientRect())")


@pytest.mark.parametrize(("held", "least"), [(3, 100), (13, 55), (23, 45), (45, 34)])
def test_every_card_and_control_fits_a_small_phone_and_a_finger(browser, monkeypatch, held, least):
    deck, rules = (
        Random(held).sample(PACK, len(PACK)),
        Rules(passing="always", sneak=1, first_rank="any"),
    )
    deal = Deal((tuple(deck[:held]), tuple(deck[held::2]), tuple(deck[held + 1 :: 2])), 0)
    table = table_for(3, 2, rules, ["Ann", "Ben"])
    with seated(browser, monkeypatch, table, deal) as (room, phone, running_until):
        running_until(lambda: room.driver.has("decline"))
        room.driver.click("decline")
        running_until(lambda: phone.page.get("yours"))
        for picked, card in enumerate(phone.page["hand"][:2], 1):
            phone.tap(card["id"])
            running_until(lambda: sum(c["picked"] for c in phone.page["hand"]) == picked)  # noqa: B023
        for held_how, width, height in (("sideways", 640, 320), ("upright", 360, 640)):
            phone.tab.set_viewport_size({"width": width, "height": height})
            phone.tab.evaluate("new Promise(requestAnimationFrame)")
            phone.picture(f"{held}-cards-{held_how}")
            boxes = boxes_of(phone, "button:visible, select:visible")
            assert len(boxes) == held + 7
            for box in boxes:
                assert box["left"] >= 0 and box["right"] <= width and box["bottom"] <= height
                assert min(box["width"], box["height"]) >= 34
            assert phone.tab.evaluate("hand.scrollHeight <= hand.clientHeight")
        assert boxes_of(phone, "#hand button")[0]["width"] >= least
        assert phone.tab.get_by_role("button", pressed=True).count() == 2
        phone.tab.get_by_label("Rank").select_option(label="kings")
        running_until(lambda: "Play two kings" in phone.tab.inner_text("#controls"))
        phone.tab.get_by_role("button", name="Hide").tap()
        assert phone.tab.locator("#hand button:visible").count() == 0
        assert not re.search("bluff|kings|Discard", phone.tab.inner_text("body"))
        expect(phone.tab.locator("#status")).to_have_text("Ann’s turn: any rank")


def test_a_long_names_claim_is_whole_and_can_be_answered_with_the_hand_hidden(browser, monkeypatch):
    table = table_for(2, 2, Rules(first_rank="any"), ["Ann", "W" * 40])
    deal = replace(deal_of("QS 5D", "QC QD QH"), first=1)
    with seated(browser, monkeypatch, table, deal) as (room, phone, running_until):
        running_until(lambda: phone.page.get("hand"))
        room.app.scene.match._flow.do(play(1, "QC QD QH", "Q"))
        running_until(lambda: "three queens" in phone.tab.inner_text("#claim"))
        phone.picture("long-name")
        [news] = boxes_of(phone, "#news")
        for line in boxes_of(phone, "#news p"):
            assert news["top"] - 1 <= line["top"] and line["bottom"] <= news["bottom"] + 1
        assert phone.tab.evaluate("claim.scrollWidth <= claim.clientWidth")
        assert "You hold one queen" in phone.tab.inner_text("#status")
        phone.tab.get_by_role("button", name="Hide").tap()
        phone.picture("hidden")
        assert re.fullmatch("Last cards! W+… claims three queens", phone.tab.inner_text("#status"))
        expect(phone.tab.get_by_role("button", name="Let it go")).to_be_visible()
