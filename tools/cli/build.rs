//! The bundled games are built into the binary, so an edit to them must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=base_game");
    println!("cargo::rerun-if-changed=tools/cli/templates");
}
