"""People who play whole games through input events, each with one kind of device."""

from bsgame.ui.screens.table.scene import TableScene
from bsgame.ui.shell.commands import GAMEPAD_BUTTONS, Command


class MousePlayer:
    def __init__(self, driver):
        self.driver = driver

    def press(self, name):
        self.driver.click(name)

    def skip(self):
        self.driver.click_at((640, 300))

    def pick(self, cards):
        for index, card in enumerate(cards):
            if self.driver.app.scene.playback.beat or not self.driver.has(f"card.{card}.0"):
                return
            own = f"card.{card}.{cards[:index].count(card)}"
            self.press(own if self.driver.has(own) else f"card.{card}.0")


class KeyboardPlayer(MousePlayer):
    """Uses a control's own key, or else walks the focus to it with the arrows."""

    def send(self, command, hold=0):
        self.driver.key(self.driver.app.keymap.keys[command], hold)

    def source(self, command):
        return command

    def skip(self):
        self.send(Command.CONFIRM)

    def has_key(self, command):
        return command is not None

    def press(self, name):
        driver = self.driver
        controls = driver.app.scene.controls
        if not self.has_key(command := controls.all[name].command):
            for arrow in route(controls, name):
                self.send(arrow)
            assert controls.focus == name
            command = Command.SELECT
        driver.wait_until(lambda: not driver.has(name) or driver.takes(name, self.source(command)))
        if driver.has(name):
            self.send(command, controls.all[name].hold)


class GamepadPlayer(KeyboardPlayer):
    def __init__(self, driver, pad=0, owner=None):
        super().__init__(driver)
        self.pad, driver.app.pad_owners[pad] = pad, owner

    def send(self, command, hold=0):
        button = next(b for b, (c, _) in GAMEPAD_BUTTONS.items() if c is command)
        self.driver.gamepad(button, self.pad, hold)

    def source(self, command):
        return self.pad, command

    def has_key(self, command):
        return any(command is bound for bound, _ in GAMEPAD_BUTTONS.values())


def routes(controls):
    """The arrows that lead from the focus to each control that they can reach."""
    found, queue = {controls.focus: []}, [controls.focus]
    for name in queue:
        for arrow in (Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN):
            reached = controls.neighbour(controls.all[name], arrow)
            if reached is not None and reached not in found:
                found[reached] = [*found[name], arrow]
                # One that holds a value would keep the arrows for itself.
                queue += [] if controls.all[reached].on_arrow else [reached]
    return found


def route(controls, name):
    return routes(controls)[name]


def take_a_step(person, rng):
    """Do whatever the table is waiting for, as a casual player might."""
    driver = person.driver
    scene = driver.app.scene
    view, has, turn = scene.match.view, driver.has, scene.prompt.turn

    def offered(*kinds):
        controls = scene.controls.all.values()
        return [c.id for c in controls if c.id.startswith(kinds) and c.enabled and c.focusable]

    asides = offered("call") + offered("look.")[: rng.random() < 0.2]
    if scene.playback.beat:
        if scene.playback.skippable and not (turn or offered("call")) and rng.random() < 0.8:
            person.skip()
        driver.step(0.31)
    elif has("play_on") or has("skip"):
        person.press("skip" if has("skip") else "play_on")
    elif asides and rng.random() < (0.1 if scene.match.shared else 0.3):
        person.press(rng.choice(asides))
    elif has("lift"):
        person.press("decline" if has("decline") and rng.random() < 0.5 else "lift")
    elif has("arm"):
        person.press("arm")
    elif has("put_down"):
        person.press("put_down")
    elif letting_go := offered("let_go"):
        person.press(letting_go[0])
    elif has("discard"):
        person.press("discard")
    elif has("no_jump") and (view.seat is None or rng.random() < 0.5):
        person.press("no_jump")
    elif has("pass") and rng.random() < 0.5:
        person.press("pass")
    elif "play" in scene.controls.all:
        if not has("play"):
            scene.moves.put_back()
            cards = scene.moves.picking.honest(turn) or view.hand[:1]
            person.pick(cards)
        if has("play"):
            person.press("play")
    else:
        driver.step(0.5)


def play_to_the_end(person, rng, between=lambda: None):
    for _ in range(1500):
        if not isinstance(person.driver.app.scene, TableScene):
            return
        take_a_step(person, rng)
        if isinstance(person.driver.app.scene, TableScene):
            between()
    raise AssertionError(f"the game is stuck at {person.driver.texts()}")
