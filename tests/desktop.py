"""A real display of our own, and programs on it that take a real mouse and keyboard."""

import os
import re
import shutil
import signal
import struct
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

PATIENCE = 90
FROM_SOURCE = (sys.executable, "-m", "bsgame")

_TOP_LEVEL = re.compile(r'^\s*(0x\w+) "(.+)": \(.*\)\s+(\d+)x(\d+)\S+\s+\+(-?\d+)\+(-?\d+)$', re.M)
_SMALLEST_WINDOW = 60


def missing_tools(*others):
    return [tool for tool in ("Xvfb", "xdotool", "xwininfo", *others) if not shutil.which(tool)]


def needs(*tools):
    """Skips a test of the real desktop where it cannot run, except under .ci/run."""
    import pytest

    if missing := missing_tools(*tools):
        reason = f"this tests a real desktop with {', '.join(missing)}, which is not installed"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def players_environment():
    """Ours, with nothing that tells SDL how to draw, and no way to the real desktop's speakers."""
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND_"))}
    return {**kept, "SDL_AUDIODRIVER": "dummy"}


@contextmanager
def started(command, environment, **options):
    """A program that ends with the block, along with whatever it started."""
    program = subprocess.Popen(command, env=environment, start_new_session=True, **options)
    try:
        yield program
    finally:
        with suppress(ProcessLookupError):
            os.killpg(program.pid, signal.SIGTERM)
        try:
            program.wait(10)
        except subprocess.TimeoutExpired:
            os.killpg(program.pid, signal.SIGKILL)
            program.wait()


def wait_for(what, found, pause=0.05, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := found()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {patience} s for {what}")
        time.sleep(pause)
    return result


@contextmanager
def open_desktop(size=(1600, 900)):
    with TemporaryDirectory() as folder:
        screen = ("-screen", "0", f"{size[0]}x{size[1]}x24", "-fbdir", folder)
        command = ("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", *screen)
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                yield Desktop(f":{int(server.stdout.readline())}", Path(folder, "Xvfb_screen0"))
            finally:
                server.terminate()


@contextmanager
def sound_server(runtime):
    """PulseAudio, playing to nowhere, for programs whose XDG_RUNTIME_DIR is `runtime`."""
    socket = f"module-native-protocol-unix auth-anonymous=1 socket={runtime}/pulse/native"
    command = ("pulseaudio", "-n", "--exit-idle-time=-1", "-L", "module-null-sink", "-L", socket)
    apart = {"HOME": runtime, "XDG_RUNTIME_DIR": runtime, "DBUS_SESSION_BUS_ADDRESS": "disabled:"}
    with started(command, {"PATH": os.environ["PATH"], **apart}, stderr=subprocess.DEVNULL):
        wait_for("the sound server", lambda: sound_server_lists(runtime, "sinks"))
        yield


def sound_server_lists(runtime, what):
    command = ("pactl", f"--server=unix:{runtime}/pulse/native", "list", "short", what)
    environment = {"PATH": os.environ["PATH"], "HOME": runtime}
    return subprocess.run(command, env=environment, capture_output=True, timeout=PATIENCE).stdout


class Desktop:
    def __init__(self, display, frame_buffer):
        self.display, self._frame_buffer = display, frame_buffer

    def tool(self, *command):
        environment = {**os.environ, "DISPLAY": self.display}
        words = list(map(str, command))
        done = subprocess.run(words, env=environment, capture_output=True, timeout=PATIENCE)
        return done.stdout.decode(errors="replace")

    def running(self, command, environment=None, **options):
        environment = players_environment() if environment is None else environment
        return started(command, {**environment, "DISPLAY": self.display}, **options)

    @contextmanager
    def managed(self):
        """With a window manager, which frames windows and lets them fill the display."""
        with self.running(["openbox"], stdout=subprocess.DEVNULL):
            wait_for("openbox", lambda: "window id" in self.tool("xprop", "-root"))
            yield self

    def windows(self):
        """The place of each titled window, by its id."""
        found = _TOP_LEVEL.findall(self.tool("xwininfo", "-root", "-tree"))
        return {
            int(number, 16): pygame.Rect(int(x), int(y), int(width), int(height))
            for number, _, width, height, x, y in found
            if int(height) > _SMALLEST_WINDOW
        }

    def window(self):
        """Waits for a window to show, and gives it the keyboard: there is no window manager."""

        def shown():
            return [n for n in self.windows() if "IsViewable" in self.tool("xwininfo", "-id", n)]

        number = wait_for("a window", shown)[0]
        self.tool("xdotool", "windowfocus", number)
        return Window(self, number)

    def press_in_any_window(self, key):
        for number in self.windows():
            self.tool("xdotool", "windowfocus", number, "key", key)

    def picture(self):
        """Xvfb keeps its screen in a file of the XWD format."""
        dump = self._frame_buffer.read_bytes()
        _, _, _, _, width, height = struct.unpack_from(">6I", dump)
        pixels = bytearray(dump[-4 * width * height :])
        pixels[3::4] = b"\xff" * (width * height)
        return pygame.image.frombytes(bytes(pixels), (width, height), "BGRA")

    def rows(self, tops):
        """The bytes of some rows of the screen. Quick enough to poll."""
        with self._frame_buffer.open("rb", buffering=0) as dump:
            _, _, _, _, width, height = struct.unpack(">6I", dump.read(24))
            starts = [dump.seek(-4 * width * (height - top), os.SEEK_END) for top in tops]
            return [os.pread(dump.fileno(), 4 * width, start) for start in starts]

    def middle_is_lit(self):
        """Quick enough to poll. An empty screen and a window with no frame yet are black."""
        with self._frame_buffer.open("rb") as dump:
            _, _, _, _, width, height = struct.unpack(">6I", dump.read(24))
            dump.seek(-4 * width * (height // 2), os.SEEK_END)
            return any(dump.read(4 * width)[::4])


class Window:
    def __init__(self, desktop, number):
        self.desktop, self.number = desktop, number

    @property
    def place(self):
        places = self.desktop.windows()
        assert self.number in places, "the window has closed"
        return places[self.number]

    def picture(self):
        whole = self.desktop.picture()
        return whole.subsurface(self.place.clip(whole.get_rect()))

    def click(self, point):
        left, top = self.place.topleft
        move = ("mousemove", left + round(point[0]), top + round(point[1]))
        self.desktop.tool("xdotool", *move, "sleep", 0.05, "click", 1)

    def key(self, name):
        self.desktop.tool("xdotool", "key", name)

    def resize(self, size):
        number = self.number
        self.desktop.tool("xdotool", "windowmove", number, 0, 0, "windowsize", number, *size)
        wait_for("the new size", lambda: self.place.size == size)
