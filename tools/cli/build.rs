//! The bundled games and the manual are built into the binary, so an edit to them must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=base_game");
    println!("cargo::rerun-if-changed=docs");
    println!("cargo::rerun-if-changed=tools/cli/templates");
    // Windows gives the main thread 1 MiB, where Linux gives 8.
    match std::env::var("TARGET").unwrap_or_default() {
        target if target.ends_with("windows-msvc") => println!("cargo::rustc-link-arg-bins=/STACK:8388608"),
        target if target.contains("windows") => println!("cargo::rustc-link-arg-bins=-Wl,--stack,8388608"),
        _ => {}
    }
}
