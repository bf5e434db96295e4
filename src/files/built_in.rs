//! The `data/`, `locales/` and `templates/` that are part of the program.

use std::sync::LazyLock;

use rust_embed::Embed;

use super::store::Memory;

#[derive(Embed)]
#[folder = "data"]
#[prefix = "data/"]
struct DataFolder;

#[derive(Embed)]
#[folder = "locales"]
#[prefix = "locales/"]
struct LocalesFolder;

#[derive(Embed)]
#[folder = "templates"]
#[prefix = "templates/"]
struct TemplatesFolder;

/// All built-in files, by their paths.
pub static BUILT_IN: LazyLock<Memory> = LazyLock::new(|| {
    let mut memory = Memory::default();
    add_files::<DataFolder>(&mut memory);
    add_files::<LocalesFolder>(&mut memory);
    add_files::<TemplatesFolder>(&mut memory);
    memory
});

fn add_files<F: Embed>(memory: &mut Memory) {
    for path in F::iter() {
        if let Some(file) = F::get(&path) {
            memory.0.insert(path.into_owned(), file.data);
        }
    }
}
