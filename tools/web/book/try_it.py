"""mdBook's preprocessor, which puts Try it under each whole example. With a folder, it writes those examples there.

An example is put together as tests/cli/manual.rs does, from its blocks and its folder in tests/manual.
"""

import base64
import json
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

DOCS, GIVEN = Path("docs"), Path("tests/manual")
BLOCK = re.compile(r"^```lua (\w+)\n(.*?)^```$", re.M | re.S)
LINK = re.compile(r"\[([^\]\n]+)\]\((\.\./[^)\s]*)\)")
GAMES = ["tower", "dungeon", "rts"]
# These are parts of a mod, or show nothing in a playtest.
PARTS = {"arena", "cliffs", "crops", "halberds", "highlands", "syntax"}
# What cannot be told from an example's files.
STARTS = {
    "crossing": {"settings": ["map=crossing:ford"]},
    "ford": {"settings": ["map=ford:crossing"]},
    "desperate": {"game": "tower"},
}
# The first tutorial makes its own with `moonkeep new`.
FROST = {"mod.json": b'{ "name": "frost", "version": "0.1.0", "depends": { "tower": "*" } }\n'}


@dataclass
class Block:
    """An example's block, and the line of its mod's file at which it begins."""

    page: Path
    end: int
    mod: str
    file: str
    line: int


def given_files(mod: str) -> dict[str, bytes]:
    paths = (path.relative_to(GIVEN / mod) for path in sorted((GIVEN / mod).rglob("*")) if path.is_file())
    files = {path.as_posix(): (GIVEN / mod / path).read_bytes() for path in paths if path.parts[0] != "tests"}
    return dict(FROST) if mod == "frost" else files


def gather() -> tuple[dict[str, dict[str, bytes]], list[Block]]:
    mods, blocks = {}, []
    for page in sorted(DOCS.rglob("*.md")):
        for found in BLOCK.finditer(page.read_text(encoding="utf-8")):
            mod, text = found.groups()
            if mod in PARTS:
                continue
            files = mods.setdefault(mod, given_files(mod))
            named = re.match(rf"-- {mod}/(\S+\.lua)\n", text)
            file = named[1] if named else f"{page.stem}.lua"
            before = files[file] + b"\n" if file in files else b""
            files[file] = before + text.encode()
            blocks.append(Block(page, found.end(), mod, file, before.count(b"\n") + 1))
    return mods, blocks


def describe(mod: str, files: dict[str, bytes]) -> dict[str, object]:
    """What examples.js of the page reads."""
    is_game = any(re.search(rb"(?m)^game ?\{", text) for path, text in files.items() if path.endswith(".lua"))
    depends = json.loads(files["mod.json"]).get("depends", [])
    game = mod if is_game else next((game for game in GAMES if game in depends), None)
    example = {"game": game, "settings": [], **STARTS.get(mod, {})}
    if not example["game"]:
        sys.exit(f"the example {mod} has no game to be tried in: add it to STARTS or PARTS in {__file__}")
    return {**example, "files": {path: base64.b64encode(contents).decode() for path, contents in files.items()}}


def rewritten(page: Path, text: str, blocks: list[Block]) -> str:
    top = "../" * (len(page.relative_to(DOCS).parts) - 1)
    for block in reversed([block for block in blocks if block.page == page and not block.file.startswith("tests/")]):
        address = f"{top}../?try={block.mod}&amp;file={block.file}&amp;line={block.line}"
        link = f'<p class="try-it"><a href="{address}" target="_blank">Try it</a></p>'
        text = f"{text[: block.end]}\n\n{link}\n{text[block.end :]}"
    # The source is not part of the site, so a link into it becomes plain text.
    return LINK.sub(lambda link: link[1] if link[2].startswith(f"{top}../") else link[0], text)


def chapters(items: list) -> Iterator[dict]:
    for chapter in (item["Chapter"] for item in items if "Chapter" in item):
        yield chapter
        yield from chapters(chapter["sub_items"])


def main(arguments: list[str]) -> None:
    mods, blocks = gather()
    match arguments:
        case ["supports", _]:
            pass
        case [folder]:
            Path(folder).mkdir(exist_ok=True)
            for mod, files in mods.items():
                Path(folder, f"{mod}.json").write_text(json.dumps(describe(mod, files)))
        case _:
            _, book = json.load(sys.stdin)
            for chapter in chapters(book["items"]):
                chapter["content"] = rewritten(DOCS / chapter["path"], chapter["content"], blocks)
            json.dump(book, sys.stdout)


main(sys.argv[1:])
