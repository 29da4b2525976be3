"""Where the art, fonts and sounds are."""

from functools import cache
from pathlib import Path


@cache
def _assets() -> Path:
    package = Path(__file__).resolve().parent
    # Wheels and executables carry the assets inside the package; a checkout keeps them beside it.
    return package / "assets" if (package / "assets").is_dir() else package.parent / "assets"


def asset_path(*parts: str) -> Path:
    return _assets().joinpath(*parts)
