"""Puts a site together from the linked engine, the page, the crates' own scripts, the bundled games and the example mods."""

import json
import lzma
import shutil
import subprocess
import sys
import tomllib
import zipfile
from pathlib import Path

CRATE_SCRIPTS = {"miniquad": "gl.js", "sapp-jsutils": "sapp_jsutils.js", "quad-url": "quad-url.js"}


def crate_folders() -> dict[str, Path]:
    command = ["cargo", "metadata", "--locked", "--format-version=1", "--filter-platform=wasm32-unknown-emscripten"]
    packages = json.loads(subprocess.check_output(command))["packages"]
    return {package["name"]: Path(package["manifest_path"]).parent for package in packages}


def pack(mod: Path, to: Path) -> None:
    with zipfile.ZipFile(to, "w") as archive:
        for file in sorted(mod.rglob("*")):
            name = file.relative_to(mod).as_posix()
            if file.is_file() and "/." not in f"/{name}":
                archive.writestr(zipfile.ZipInfo(name), file.read_bytes(), zipfile.ZIP_DEFLATED, 9)


def assemble(built: Path, site: Path, unpacker: Path) -> None:
    shutil.rmtree(site, ignore_errors=True)
    shutil.copytree("tools/web/page", site)
    shutil.copy(built / "engine.js", site)
    folders = crate_folders()
    for crate, script in CRATE_SCRIPTS.items():
        shutil.copy(folders[crate] / "js" / script, site)
    # The page unpacks it, so that it is small from any host. WebAssembly has no alignment, which `pb` tells xz.
    shutil.copy(unpacker, site / "xz.js")
    filters = [{"id": lzma.FILTER_LZMA2, "preset": 7, "pb": 0, "lc": 4}]
    engine = lzma.compress((built / "engine.wasm").read_bytes(), check=lzma.CHECK_CRC32, filters=filters)
    (site / "engine.bin").write_bytes(engine)
    (site / "mods").mkdir()
    examples = sorted(Path("mods").glob("*/mod.json"))
    for manifest in [*Path("base_game").glob("*/mod.json"), *examples]:
        pack(manifest.parent, site / "mods" / f"{manifest.parent.name}.zip")
    files = [site / "engine.bin", *sorted((site / "mods").iterdir())]
    description = {
        "version": tomllib.loads(Path("Cargo.toml").read_text())["workspace"]["package"]["version"],
        "examples": [manifest.parent.name for manifest in examples],
        "index": "mods/",
        "files": {file.relative_to(site).as_posix(): file.stat().st_size for file in files},
    }
    (site / "site.json").write_text(json.dumps(description, indent=1) + "\n")
    index = ["cargo", "run", "-q", "--locked", "-p", "moonkeep-sharing", "--example", "index", "--target-dir", "target/wasm"]
    subprocess.run([*index, "--config", "profile.dev.opt-level=0", "--", site / "mods"], check=True)
    size = sum(file.stat().st_size for file in site.rglob("*") if file.is_file())
    print(f"{site} holds the site, of {size / 1e6:.2f} MB. `moonkeep serve` serves it.", file=sys.stderr)


assemble(*map(Path, sys.argv[1:]))
