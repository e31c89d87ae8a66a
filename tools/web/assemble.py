"""Puts a site together from the linked engine, the page, the crates' own scripts, the bundled games, the example mods and the book."""

import io
import json
import lzma
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from pathlib import Path

from trim import trimmed

CRATE_SCRIPTS = {"miniquad": "gl.js", "sapp-jsutils": "sapp_jsutils.js", "quad-url": "quad-url.js"}


def crate_folders() -> dict[str, Path]:
    command = ["cargo", "metadata", "--locked", "--format-version=1", "--filter-platform=wasm32-unknown-emscripten"]
    packages = json.loads(subprocess.check_output(command))["packages"]
    return {package["name"]: Path(package["manifest_path"]).parent for package in packages}


def zipped(mod: Path, method: int) -> bytes:
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for file in sorted(mod.rglob("*")):
            name = file.relative_to(mod).as_posix()
            if file.is_file() and "/." not in f"/{name}":
                archive.writestr(zipfile.ZipInfo(name), file.read_bytes(), method, 9)
    return out.getvalue()


def packed(data: bytes) -> bytes:
    """The page unpacks it, so that it is small from any host. WebAssembly has no alignment, which `pb` tells xz."""
    return lzma.compress(data, check=lzma.CHECK_CRC32, filters=[{"id": lzma.FILTER_LZMA2, "preset": 8 | lzma.PRESET_EXTREME, "pb": 0, "lc": 4}])


def shrunk(engine: bytes) -> bytes:
    """Binaryen's lightest passes. They inline nothing, so no call needs more of the browser's stack."""
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "engine.wasm")).write_bytes(engine)
        subprocess.run(["wasm-opt", "-O1", file, "-o", file], check=True)
        return file.read_bytes()


def add_scripts(built: Path, site: Path, modules: Path, folders: dict[str, Path]) -> None:
    scripts = [built / "engine.js", *(folders[crate] / "js" / script for crate, script in CRATE_SCRIPTS.items())]
    for script in [*scripts, *site.glob("*.js")]:
        minified = subprocess.check_output([modules / ".bin/esbuild", "--minify", "--log-level=error"], input=script.read_bytes())
        (site / script.name).write_bytes(minified)
    shutil.copy(modules / "xz-decompress/dist/package/xz-decompress.min.js", site / "xz.js")


def add_mods(site: Path, games: list[Path], examples: list[Path]) -> dict[str, int]:
    """Packs them all together, so that what they share costs nothing, and returns each zip's length. The index has the examples too."""
    (site / "mods").mkdir()
    for mod in examples:
        (site / "mods" / f"{mod.name}.zip").write_bytes(zipped(mod, zipfile.ZIP_DEFLATED))
    together = {mod.name: zipped(mod, zipfile.ZIP_STORED) for mod in games + examples}
    (site / "mods.bin").write_bytes(packed(b"".join(together.values())))
    return {name: len(data) for name, data in together.items()}


def assemble(built: Path, site: Path, modules: Path) -> None:
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree("tools/web/page", site)
    folders = crate_folders()
    add_scripts(built, site, modules, folders)
    engine = trimmed((built / "engine.wasm").read_bytes(), folders["epaint_default_fonts"] / "fonts", Path("engine/rules/lua"))
    (site / "engine.bin").write_bytes(packed(shrunk(engine)))
    games, examples = ([file.parent for file in sorted(Path(folder).glob("*/mod.json"))] for folder in ["base_game", "mods"])
    bundle = add_mods(site, games, examples)
    files = [site / "engine.bin", site / "mods.bin"]
    description = {
        "version": tomllib.loads(Path("Cargo.toml").read_text())["workspace"]["package"]["version"],
        "examples": [mod.name for mod in examples],
        "index": "mods/",
        "book": "book/",
        "bundle": list(bundle.items()),
        "files": {file.relative_to(site).as_posix(): file.stat().st_size for file in files},
    }
    (site / "site.json").write_text(json.dumps(description) + "\n")
    index = ["cargo", "run", "-q", "--locked", "-p", "moonkeep-sharing", "--example", "index", "--target-dir", "target/wasm"]
    subprocess.run([*index, "--config", "profile.dev.opt-level=0", "--", site / "mods"], check=True)
    subprocess.run(["tools/book", site.resolve() / "book"], check=True)
    size = sum(file.stat().st_size for file in site.iterdir() if file.is_file())
    print(f"{site} holds the site, of which a player downloads {size / 1e6:.2f} MB. `moonkeep serve` serves it.", file=sys.stderr)


assemble(*map(Path, sys.argv[1:]))
