//! Has Cargo build again when a file is added to the embedded folders, and sets the stack's size.
//!
//! Cargo notices a changed embedded file by itself, but not a new one.

use std::env;

/// Our limits on nesting are made for the main stack of Linux and macOS. Windows gives 1 MiB.
const STACK_BYTES: usize = 8 << 20;

fn main() {
    for folder in ["data", "locales", "templates", "src/web/assets"] {
        println!("cargo::rerun-if-changed={folder}");
    }

    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let flag = match env::var("CARGO_CFG_TARGET_ENV").as_deref() {
            Ok("msvc") => "/STACK:",
            _ => "-Wl,--stack,",
        };
        println!("cargo::rustc-link-arg-bins={flag}{STACK_BYTES}");
    }
}
