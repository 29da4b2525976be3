"""Real Orca on a desktop of our own. What it says goes to a file, in place of a loudspeaker."""

import re
import signal
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.desktop import players_environment, started, wait_for

TOOLS = ("orca", "speech-dispatcher", "dbus-daemon", "dbus-send", "pgrep")

_SPEECH = """\
AudioOutputMethod "libao"
AddModule "file" "sd_generic" "file.conf"
DefaultModule file
"""
_VOICE = """\
GenericExecuteSynth "printf '%s ' \\'$DATA\\' >> {spoken}"
GenericDelimiters "￿"
GenericMaxChunkLength 4000
GenericLanguage "en" "en" "utf-8"
GenericLanguage "en-us" "en" "utf-8"
GenericLanguage "c" "en" "utf-8"
AddVoice "en" "MALE1" "any"
DefaultVoice "any"
"""
_NO_KEY_ECHO = """\
{"general": {"enableKeyEcho": false, "enableBraille": false, "enableSound": false},
 "profiles": {"default": {"profile": ["Default", "default"]}},
 "pronunciations": {}, "keybindings": {}}
"""


class Ear:
    def __init__(self, spoken, desktop, environment, orca):
        self._spoken, self._desktop, self._environment = spoken, desktop, environment
        self._orca, self._read = orca, 0

    @contextmanager
    def listening_to(self, command):
        """Yields the program's window. Orca is held still until the program can answer it.

        On a busy machine AccessKit can drop a reader's first question, for which Orca waits 15 s.
        """
        before = self._programs()
        self._orca.send_signal(signal.SIGSTOP)
        try:
            with self._desktop.running(command, self._environment):
                window = self._desktop.window()
                (name,) = wait_for("the program on the bus", lambda: self._programs() - before)
                wait_for("its answer", lambda: self._ask(name, "GetRole"))
                self._orca.send_signal(signal.SIGCONT)
                yield window
        finally:
            self._orca.send_signal(signal.SIGCONT)

    @property
    def all(self):
        return " ".join(self._spoken.read_text(errors="replace").split())

    def until(self, pattern):
        """Wait for the next words that match, and return the match. Those before are passed by."""
        try:
            found = wait_for(pattern, lambda: re.compile(pattern).search(self.all, self._read))
        except TimeoutError as error:
            raise AssertionError(f"{error}, after: {self.all[-700:]}") from None
        self._read = found.end()
        return found

    def _programs(self):
        return set(re.findall(r'"(:[\d.]+)"', self._ask("org.a11y.atspi.Registry", "GetChildren")))

    def _ask(self, name, question):
        (bus,) = Path(self._environment["XDG_RUNTIME_DIR"], "at-spi").glob("bus*")
        where = (f"--bus=unix:path={bus}", f"--dest={name}", "/org/a11y/atspi/accessible/root")
        method = f"org.a11y.atspi.Accessible.{question}"
        command = ("dbus-send", "--print-reply", "--reply-timeout=5000", *where, method)
        return subprocess.run(command, capture_output=True, text=True).stdout


@contextmanager
def orca_on(desktop):
    with TemporaryDirectory() as folder, ExitStack() as running:
        home = Path(folder)
        spoken = home / "spoken"
        for name, text in {
            "spoken": "",
            ".libao": "default_driver=null\n",
            ".config/speech-dispatcher/speechd.conf": _SPEECH,
            ".config/speech-dispatcher/modules/file.conf": _VOICE.format(spoken=spoken),
            ".local/share/orca/user-settings.conf": _NO_KEY_ECHO,
        }.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text(text, encoding="utf-8")
        ours = ("XDG_", "AT_SPI", "SPEECHD", "LANG", "LC_", "VIRTUAL_ENV", "PYTHON")
        environment = {k: v for k, v in players_environment().items() if not k.startswith(ours)}
        environment |= {
            "HOME": folder,
            "XDG_RUNTIME_DIR": folder,
            "DISPLAY": desktop.display,
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/bus",
            "GSETTINGS_BACKEND": "memory",
            "LANG": "C.UTF-8",
        }

        def start(*command):
            quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
            return running.enter_context(started(command, environment, **quiet))

        start("dbus-daemon", "--session", "--nofork", f"--address=unix:path={folder}/bus")
        start("speech-dispatcher", "--run-single", "--timeout", "0")
        for socket in ("bus", "speech-dispatcher/speechd.sock"):
            wait_for(socket, (home / socket).exists)
        ear = Ear(spoken, desktop, environment, start("orca"))
        ear.until("Screen reader on")
        yield ear
