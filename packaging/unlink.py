"""Frees a Linux library of its need for others, so that those can be left out.

SDL's image and sound libraries name every codec, but call one only to read a file of its kind.
Their needs are turned into needs of the C library, and their calls into weak ones, which the
loader may leave unresolved. Nothing in the file moves.
"""

import struct
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import Any

from elftools.elf.elffile import ELFFile

_WEAK = 2
# Offsets within the entries of a 64-bit ELF file.
_NEEDED_NAME, _SYMBOL_INFO, _VERSION_FILE, _VERSION_NAME = 8, 4, 4, 8


def unlink(source: Path, copy: Path, is_spare: Callable[[str], bool]) -> bool:
    """Writes `copy`, unless `source` needs nothing spare. What it needs must lie beside it."""
    data = bytearray(source.read_bytes())
    elf: Any = ELFFile(BytesIO(data))
    dynamic = elf.get_section_by_name(".dynamic")
    needs = {
        tag.needed: (dynamic["sh_offset"] + index * dynamic["sh_entsize"], tag["d_val"])
        for index, tag in enumerate(dynamic.iter_tags())
        if tag["d_tag"] == "DT_NEEDED"
    }
    if not (spare := list(filter(is_spare, needs))):
        return False
    for name in spare:
        struct.pack_into("<Q", data, needs[name][0] + _NEEDED_NAME, needs["libc.so.6"][1])
    _weaken(elf, data, {symbol for name in spare for symbol in _offered(source.with_name(name))})
    _forget_versions(elf, data, spare)
    copy.write_bytes(data)
    return True


def _offered(library: Path) -> list[str]:
    elf: Any = ELFFile(BytesIO(library.read_bytes()))
    symbols = elf.get_section_by_name(".dynsym").iter_symbols()
    return [symbol.name for symbol in symbols if symbol["st_shndx"] != "SHN_UNDEF"]


def _weaken(elf: Any, data: bytearray, names: set[str]) -> None:
    table = elf.get_section_by_name(".dynsym")
    for index, symbol in enumerate(table.iter_symbols()):
        if symbol.name and symbol.name in names and symbol["st_shndx"] == "SHN_UNDEF":
            at = table["sh_offset"] + index * table["sh_entsize"] + _SYMBOL_INFO
            data[at] = _WEAK << 4 | data[at] & 0xF


def _forget_versions(elf: Any, data: bytearray, spare: list[str]) -> None:
    """Each version asked of a spare library becomes one that is already asked of the C library."""
    section = elf.get_section_by_name(".gnu.version_r")
    needs = [(need, list(versions)) for need, versions in section.iter_versions()]
    libc, (usual, *_) = next(pair for pair in needs if pair[0].name == "libc.so.6")
    need_at = section["sh_offset"]
    for need, versions in needs:
        if need.name in spare:
            struct.pack_into("<I", data, need_at + _VERSION_FILE, libc["vn_file"])
            at = need_at + need["vn_aux"]
            for version in versions:
                struct.pack_into("<I", data, at, usual["vna_hash"])
                struct.pack_into("<I", data, at + _VERSION_NAME, usual["vna_name"])
                at += version["vna_next"]
        need_at += need["vn_next"]
