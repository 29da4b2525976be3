"""The PyInstaller recipe for every system. Run it through build.py or build_wine.py."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

here, work = Path(SPECPATH), Path(sys.argv[1])  # noqa: F821
site = work / "site"
sys.path[:0] = [str(site), str(here)]

import contents  # noqa: E402

from bsgame import __version__  # noqa: E402

DESCRIPTION = "bsgame, the card game of lying and calling"


def windows_details():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")[:3]), 0)
    texts = {
        "FileDescription": DESCRIPTION,
        "FileVersion": __version__,
        "InternalName": "bsgame",
        "OriginalFilename": "bsgame.exe",
        "ProductName": "bsgame",
        "ProductVersion": __version__,
    }
    english, unicode = 0x0409, 0x04B0
    table = info.StringTable(
        f"{english:04X}{unicode:04X}", [info.StringStruct(*pair) for pair in texts.items()]
    )
    translation = info.VarFileInfo([info.VarStruct("Translation", [english, unicode])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), translation]
    )


own_modules = [
    ".".join(path.relative_to(site).with_suffix("").parts).removesuffix(".__init__")
    for path in site.glob("bsgame/**/*.py")
]
found = Analysis(
    [str(here / "entry.py")],
    pathex=[str(site)],
    datas=[(str(site / "bsgame" / "assets"), "bsgame/assets")],
    hiddenimports=[*own_modules, *contents.MODULES_FOR_BOTS],
    excludes=list(contents.LEFT_OUT_MODULES),
)
binaries = [entry for entry in found.binaries if contents.is_wanted(entry[0])]
datas = [entry for entry in found.datas if contents.is_wanted(entry[0])]
for path in contents.write_licences(work / "licences", [entry[1] for entry in binaries]):
    datas.append((str(Path("bsgame/assets/licences", path.name)), str(path), "DATA"))
binaries = [
    (name, contents.lightened(source, work / "stripped"), kind) for name, source, kind in binaries
]

code = (PYZ(found.pure), found.scripts)
icon = str(contents.write_icon(work))
if sys.platform == "darwin":
    program = EXE(*code, exclude_binaries=True, name="bsgame", console=False, upx=False)
    BUNDLE(
        COLLECT(program, binaries, datas, name="bsgame-files", upx=False),
        name="bsgame.app",
        icon=icon,
        version=__version__,
        bundle_identifier="bsgame.bsgame",
        info_plist={
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSHighResolutionCapable": True,
        },
    )
elif sys.platform == "win32":
    EXE(
        *(*code, binaries, datas),
        name="bsgame",
        console=False,
        upx=False,
        icon=icon,
        version=windows_details(),
        manifest=str(here / "windows" / "bsgame.manifest"),
    )
else:
    EXE(*code, binaries, datas, name="bsgame", upx=False)
