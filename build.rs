//! Has Cargo build again when a file is added to the embedded folders.
//!
//! Cargo notices a changed embedded file by itself, but not a new one.

fn main() {
    for folder in ["data", "locales", "templates", "src/web/assets"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
