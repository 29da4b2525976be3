"""The master of the first release, read from git history and run on today's core."""

import re
import subprocess
import sys
from functools import cache
from importlib import import_module
from importlib.abc import SourceLoader
from importlib.machinery import ModuleSpec
from pathlib import Path

RELEASE = "94176de"
# It knows nothing of the rules that came later.
ITS_PRESETS = ("classic", "bullshit", "cheat", "quick", "duel", "party", "chaos", "aces")
_PACKAGE = "released_bots"


class _FromHistory(SourceLoader):
    def find_spec(self, name, path=None, target=None):
        if name.partition(".")[0] != _PACKAGE:
            return None
        return ModuleSpec(name, self, is_package=name == _PACKAGE)

    def get_filename(self, name):
        return f"{RELEASE}:bsgame/bots/{name.partition('.')[2] or '__init__'}.py"

    def get_data(self, path):
        shown = subprocess.run(
            ["git", "show", path], cwd=Path(__file__).parent, capture_output=True
        )
        if shown.returncode:
            raise SystemExit(f"the released master needs a clone with commit {RELEASE} in it")
        return re.sub(rb"\bbsgame\.bots\b", _PACKAGE.encode(), shown.stdout)


@cache
def _released():
    sys.meta_path.append(_FromHistory())
    return import_module(f"{_PACKAGE}.reasoner"), import_module(f"{_PACKAGE}.levels")


def master(rng):
    reasoner, levels = _released()
    return reasoner.Reasoner(rng, levels.LIMITS[levels.Level.MASTER])
