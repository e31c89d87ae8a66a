"""Blanks what the engine holds and never reads, so that it takes no room once packed: fonts' hinting, and Lua's comments."""

import re
import struct
from pathlib import Path

HINTS = {b"fpgm", b"prep", b"cvt ", b"hdmx", b"VDMX", b"LTSH"}


def unhinted(font: bytes) -> bytes:
    out = bytearray(font)
    entries = (struct.unpack_from(">4s4xII", font, 12 + 16 * index) for index in range(int.from_bytes(font[4:6])))
    tables = {name: (start, length) for name, start, length in entries}
    for start, length in (tables[name] for name in HINTS & tables.keys()):
        out[start : start + length] = bytes(length)
    is_long, (start, length) = font[tables[b"head"][0] + 51], tables[b"loca"]
    places = [at * (1 if is_long else 2) for (at,) in struct.iter_unpack(">I" if is_long else ">H", font[start : start + length])]
    for glyph in (tables[b"glyf"][0] + at for at, after in zip(places, places[1:]) if after > at):
        # A simple glyph has its contours' ends, and then its instructions behind their length.
        (contours,) = struct.unpack_from(">h", font, glyph)
        if contours > 0:
            at = glyph + 12 + 2 * contours
            length = int.from_bytes(font[at - 2 : at])
            out[at : at + length] = bytes(length)
    return bytes(out)


def uncommented(lua: bytes) -> bytes:
    """Only whole lines, and only in files with no long strings or long comments, where a line cannot be anything else."""
    return lua if re.search(rb"\[=*\[", lua) else re.sub(rb"(?m)^ *--.*", lambda line: b" " * len(line[0]), lua)


def trimmed(engine: bytes, fonts: Path, prelude: Path) -> bytes:
    for files, blanked in [(fonts.glob("*.ttf"), unhinted), (prelude.rglob("*.lua"), uncommented)]:
        for contents in (file.read_bytes() for file in files):
            engine = engine.replace(contents, blanked(contents))
    return engine
