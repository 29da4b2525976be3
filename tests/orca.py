"""Real Orca on a desktop of our own. What it says goes to a file, in place of a loudspeaker."""

import re
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.desktop import players_environment, started, wait_for

TOOLS = ("orca", "speech-dispatcher", "dbus-daemon")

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
    def __init__(self, spoken, environment):
        self._spoken, self.environment = spoken, environment
        self._read = 0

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


@contextmanager
def orca_on(desktop):
    """Yields an `Ear`. A program is heard if it runs in its `environment`."""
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
            running.enter_context(started(command, environment, **quiet))

        start("dbus-daemon", "--session", "--nofork", f"--address=unix:path={folder}/bus")
        start("speech-dispatcher", "--run-single", "--timeout", "0")
        for socket in ("bus", "speech-dispatcher/speechd.sock"):
            wait_for(socket, (home / socket).exists)
        start("orca")
        ear = Ear(spoken, environment)
        ear.until("Screen reader on")
        yield ear
