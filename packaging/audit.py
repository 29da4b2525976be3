"""Opens a finished executable, and checks that it is what a release promises."""

import argparse
import re
import subprocess
import sys
import tempfile
from collections.abc import Collection, Iterator
from pathlib import Path, PurePosixPath

# It is run in isolation, which keeps even its own folder off the path.
sys.path.insert(0, str(Path(__file__).parent))

import libraries

MOST_BYTES = 35_000_000
OLDEST_GLIBC = (2, 28)

_FONTS = 4
_LICENCES = (
    "bsgame",
    "Python",
    "PyInstaller",
    "accesskit",
    "Fira Sans",
    "Alfa Slab One",
    "Kokoro-82M",
    "FluidR3_GM",
)
_UNWANTED = re.compile(r"\b(numpy|_?tkinter|PIL|pygame[./](docs|examples|tests))\b")
_ON_EVERY_LINUX = re.compile(r"ld-linux.*|lib(c|m|dl|rt|util|pthread|z|gcc_s|stdc\+\+)\.so\.\d")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--portable", action="store_true", help="insist on the oldest glibc")
    arguments = parser.parse_args()
    path: Path = arguments.file
    size = path.stat().st_size
    facts = [f"{size / 1e6:.1f} MB"]
    faults = [f"it is over {MOST_BYTES / 1e6:.0f} MB"] if size > MOST_BYTES else []
    if path.suffix != ".zip":
        files, modules = _unpack(path)
        faults += content_faults([*files, *modules])
        if path.suffix == ".exe":
            faults += _windows_faults(path)
        else:
            binaries = [path.read_bytes(), *(d for d in files.values() if d[:4] == b"\x7fELF")]
            headers = "".join(map(_headers, binaries))
            glibc = newest_glibc(headers)
            facts.append(f"{len(binaries)} ELF files that need glibc {'.'.join(map(str, glibc))}")
            faults += [f"it needs {name}" for name in missing_libraries(headers, files)]
            if arguments.portable and glibc > OLDEST_GLIBC:
                faults.append("its glibc is too new")
    print(f"Made {path}: {', '.join(facts)}")
    if faults:
        sys.exit(f"It is not fit to release: {'; '.join(faults)}")


def content_faults(names: Collection[str]) -> Iterator[str]:
    yield from (f"it holds {name}" for name in names if _UNWANTED.search(name))
    fonts = [name for name in names if name.endswith((".ttf", ".otf"))]
    if len(fonts) != _FONTS:
        yield f"it holds {len(fonts)} fonts, not {_FONTS}"
    files = [PurePosixPath(name).name for name in names if libraries.is_binary(name)]
    yield from (f"it holds {name}" for name in files if libraries.is_spare(name))
    if not any("opusfile" in name for name in files):
        yield "it cannot decode Ogg Opus"
    if not any(name.startswith("accesskit") for name in files):
        yield "it cannot speak to a screen reader"
    for owner in (*_LICENCES, *(library.name for library in libraries.among(files))):
        notice = re.compile(rf"bsgame/assets/licences/{re.escape(owner)}( .+)?\.txt")
        if not any(map(notice.fullmatch, names)):
            yield f"it lacks the licence of {owner}"


def newest_glibc(headers: str) -> tuple[int, ...]:
    """`headers` is the output of objdump -p."""
    versions = re.findall(r"\bGLIBC_(\d+(?:\.\d+)+)", headers)
    # Packed relocations are the one need that is not named by its version.
    versions += ["2.36"] if "GLIBC_ABI_DT_RELR" in headers else []
    return max(tuple(map(int, version.split("."))) for version in versions)


def missing_libraries(headers: str, bundled: Collection[str]) -> list[str]:
    needed = set(re.findall(r"NEEDED\s+(\S+)", headers))
    needed -= {PurePosixPath(name).name for name in bundled}
    return sorted(name for name in needed if not _ON_EVERY_LINUX.fullmatch(name))


def _unpack(path: Path) -> tuple[dict[str, bytes], list[str]]:
    from PyInstaller.archive.readers import CArchiveReader

    archive = CArchiveReader(str(path))
    files = {name.replace("\\", "/"): archive.extract(name) for name in archive.toc}
    return files, list(archive.open_embedded_archive("PYZ.pyz").toc)


def _headers(binary: bytes) -> str:
    with tempfile.NamedTemporaryFile() as file:
        file.write(binary)
        file.flush()
        return subprocess.check_output(["objdump", "-p", file.name], text=True)


def _windows_faults(path: Path) -> Iterator[str]:
    import pefile

    program = pefile.PE(data=path.read_bytes())
    resources = {}
    for kind in program.DIRECTORY_ENTRY_RESOURCE.entries:
        places = [entry.directory.entries[0].data.struct for entry in kind.directory.entries]
        parts = [program.get_data(place.OffsetToData, place.Size) for place in places]
        resources[pefile.RESOURCE_TYPE[kind.id]] = b"".join(parts)
    if program.OPTIONAL_HEADER.Subsystem != pefile.SUBSYSTEM_TYPE["IMAGE_SUBSYSTEM_WINDOWS_GUI"]:
        yield "it opens a console"
    if "RT_GROUP_ICON" not in resources:
        yield "it has no icon"
    if "bsgame.exe".encode("utf-16-le") not in resources.get("RT_VERSION", b""):
        yield "it has no version details"
    if b"PerMonitorV2" not in resources.get("RT_MANIFEST", b""):
        yield "it is not aware of high DPI"


if __name__ == "__main__":
    main()
