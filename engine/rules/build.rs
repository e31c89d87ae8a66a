//! The prelude is built into the crate, so an edit to it must rebuild the crate.

fn main() {
    println!("cargo::rerun-if-changed=lua");
}
