//! The games and the manual are built into the binary, so an edit to them must rebuild it.

fn main() {
    let games = ["base_game", "mods/banners", "mods/colony", "mods/emberdeep"];
    for folder in games.into_iter().chain(["docs", "tools/cli/templates"]) {
        println!("cargo::rerun-if-changed={folder}");
    }
    // Windows gives the main thread 1 MiB, where Linux gives 8.
    match std::env::var("TARGET").unwrap_or_default() {
        target if target.ends_with("windows-msvc") => println!("cargo::rustc-link-arg-bins=/STACK:8388608"),
        target if target.contains("windows") => println!("cargo::rustc-link-arg-bins=-Wl,--stack,8388608"),
        _ => {}
    }
}
