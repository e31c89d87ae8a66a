"""Puts a site together from the linked engine, the page, the crates' own scripts, the bundled games and the example mods."""

import io
import json
import lzma
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

from trim import trimmed

CRATE_SCRIPTS = {"miniquad": "gl.js", "sapp-jsutils": "sapp_jsutils.js", "quad-url": "quad-url.js"}
# A larger example is packed with the games, whose pictures it may share.
LARGEST_ALONE = 100_000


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


def add_scripts(built: Path, site: Path, modules: Path, folders: dict[str, Path]) -> None:
    scripts = [built / "engine.js", *(folders[crate] / "js" / script for crate, script in CRATE_SCRIPTS.items())]
    for script in [*scripts, *site.glob("*.js")]:
        minified = subprocess.check_output([modules / ".bin/esbuild", "--minify", "--log-level=error"], input=script.read_bytes())
        (site / script.name).write_bytes(minified)
    shutil.copy(modules / "xz-decompress/dist/package/xz-decompress.min.js", site / "xz.js")


def add_mods(site: Path, games: list[Path], examples: list[Path]) -> dict[str, int]:
    """Returns the length of each zip in the bundle. The other mods are zips of the site's index."""
    alone = {mod: zipped(mod, zipfile.ZIP_DEFLATED) for mod in examples}
    alone = {mod: data for mod, data in alone.items() if len(data) <= LARGEST_ALONE}
    (site / "mods").mkdir()
    for mod, data in alone.items():
        (site / "mods" / f"{mod.name}.zip").write_bytes(data)
    together = {mod.name: zipped(mod, zipfile.ZIP_STORED) for mod in games + examples if mod not in alone}
    (site / "mods.bin").write_bytes(packed(b"".join(together.values())))
    return {name: len(data) for name, data in together.items()}


def assemble(built: Path, site: Path, modules: Path) -> None:
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree("tools/web/page", site)
    folders = crate_folders()
    add_scripts(built, site, modules, folders)
    engine = trimmed((built / "engine.wasm").read_bytes(), folders["epaint_default_fonts"] / "fonts", Path("engine/rules/lua"))
    (site / "engine.bin").write_bytes(packed(engine))
    games, examples = ([file.parent for file in sorted(Path(folder).glob("*/mod.json"))] for folder in ["base_game", "mods"])
    bundle = add_mods(site, games, examples)
    files = [site / "engine.bin", site / "mods.bin", *sorted((site / "mods").iterdir())]
    description = {
        "version": tomllib.loads(Path("Cargo.toml").read_text())["workspace"]["package"]["version"],
        "examples": [mod.name for mod in examples],
        "index": "mods/",
        "bundle": list(bundle.items()),
        "files": {file.relative_to(site).as_posix(): file.stat().st_size for file in files},
    }
    (site / "site.json").write_text(json.dumps(description) + "\n")
    index = ["cargo", "run", "-q", "--locked", "-p", "moonkeep-sharing", "--example", "index", "--target-dir", "target/wasm"]
    subprocess.run([*index, "--config", "profile.dev.opt-level=0", "--", site / "mods"], check=True)
    size = sum(file.stat().st_size for file in site.rglob("*") if file.is_file())
    print(f"{site} holds the site, of {size / 1e6:.2f} MB. `moonkeep serve` serves it.", file=sys.stderr)


assemble(*map(Path, sys.argv[1:]))
