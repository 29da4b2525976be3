"""Every screen and moment of the game, for looking at and for checking.

Each module here has `shots(size)`, which yields (name, driver) with that screen showing.
"""

import pkgutil
from importlib import import_module


def groups():
    names = [module.name for module in pkgutil.iter_modules(__path__)]
    return [name for name in names if not name.startswith(("_", "test_"))]


def shots(group, size):
    return import_module(f"{__name__}.{group}").shots(size)
