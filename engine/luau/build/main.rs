//! Compiles Luau from the sources in the `luau0-src` crate, with [`edits`] made to a copy of its VM.

mod edits;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The parts that run only while a mod loads. They are built for size.
const FRONT_END: [&str; 6] = ["Ast", "Bytecode", "Common", "Compiler", "Config", "Require"];

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=vm");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let (luau, vm) = (luau_sources(&out)?, out.join("vm"));
    copy_with_edits(&luau.join("VM/src"), &vm)?;

    let mut build = cc::Build::new();
    build.cpp(true).std("c++17").warnings(false).debug(false);
    build.includes(FRONT_END.iter().chain(&["VM"]).map(|part| luau.join(part).join("include")));
    build.define("LUA_API", "extern \"C\"").define("LUACODE_API", "extern \"C\"");
    build.define("LUAI_MAXCSTACK", "1000000");
    build.define(if env::var("PROFILE")? == "debug" { "LUAU_ENABLE_ASSERT" } else { "NDEBUG" }, None);
    // Assertions name their files, and a program must not name the folder where it was built.
    build.flag_if_supported(format!("-ffile-prefix-map={}=luau", out.display()));
    // Fused into one rounding, as compilers for ARM like to, `%` would give other results.
    build.flag_if_supported("-ffp-contract=off").flag_if_supported("-fno-math-errno");
    if env::var("CARGO_CFG_TARGET_OS")? == "emscripten" {
        build.flag("-fexceptions").flag("-fwasm-exceptions");
        // Luau casts numbers to integers unchecked. With this, those out of range do as on x86-64.
        build.flag("-mno-nontrapping-fptoint");
    }
    // mlua does not depend on this crate, so it may come later on the linker's line.
    build.link_lib_modifier("+whole-archive");

    let mut front_end = build.clone();
    for part in FRONT_END {
        front_end.files(sources_in(&luau.join(part).join("src"))?);
    }
    build.objects(front_end.opt_level_str("s").compile_intermediates());
    for folder in [&vm, &luau.join("Custom/src"), Path::new("vm")] {
        build.files(sources_in(folder)?);
    }
    // GCC would join the parts of a copied value again, and give all instructions one jump to the next.
    for flag in ["-fno-tree-slp-vectorize", "-fno-store-merging", "-fno-crossjumping", "-fno-gcse"] {
        if !build.get_compiler().is_like_clang() {
            build.flag_if_supported(flag);
        }
    }
    build.include(&vm).include("vm").opt_level(2).compile("luau");
    Ok(())
}

/// That crate does not say where its sources are, so Cargo is asked, about a package that depends on nothing else.
fn luau_sources(out: &Path) -> Result<PathBuf> {
    let manifest = out.join("Cargo.toml");
    let text = "[package]\nname = 'locator'\nedition = '2024'\n[lib]\npath = 'none.rs'\n\
        [dependencies]\nluau0-src = '=0.22.0'\n[workspace]\n";
    fs::write(&manifest, text)?;
    let answer = Command::new(env::var("CARGO")?)
        .args(["metadata", "--offline", "--format-version=1", "--filter-platform", &env::var("HOST")?])
        .arg("--manifest-path")
        .arg(manifest)
        .output()?;
    if !answer.status.success() {
        return Err(String::from_utf8_lossy(&answer.stderr).into());
    }
    let metadata: serde_json::Value = serde_json::from_slice(&answer.stdout)?;
    let mut packages = metadata["packages"].as_array().into_iter().flatten();
    let path = packages.find(|package| package["name"] == "luau0-src").map(|found| &found["manifest_path"]);
    Ok(Path::new(path.and_then(|path| path.as_str()).ok_or("no luau0-src")?).with_file_name("luau"))
}

fn copy_with_edits(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let mut text = fs::read_to_string(entry.path())?;
        for edits::Edit { file, count, old, new } in
            edits::ALL.iter().filter(|edit| entry.file_name() == edit.file)
        {
            let found = text.matches(old).count();
            assert_eq!(found, *count, "Luau's {file} has changed around `{old}`");
            text = text.replace(old, &new.replace("$0", old));
        }
        fs::write(to.join(entry.file_name()), text)?;
    }
    Ok(())
}

fn sources_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "cpp"));
    paths.sort();
    Ok(paths)
}
