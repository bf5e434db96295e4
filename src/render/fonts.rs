//! The fonts that a template may use: ours and the project's, and the system's if those fail.

use typst::foundations::Bytes;
use typst::text::Font;
use typst_kit::fonts::FontStore;

use crate::diagnostic::{Code, Diagnostic, Result, Warnings};
use crate::files::Files;

const FOLDER: &str = "templates/fonts";
const EXTENSIONS: [&str; 3] = [".otf", ".ttf", ".ttc"];

/// Returns the built-in fonts and the project's. It warns of a font file that holds no font.
pub fn load(files: &Files, warnings: &Warnings) -> Result<FontStore> {
    let mut store = FontStore::new();
    for name in files.list(FOLDER) {
        if !is_font_file(&name) {
            continue;
        }
        let path = format!("{FOLDER}/{name}");
        let bytes = Bytes::new(files.bytes(&path)?.unwrap_or_default());

        let fonts: Vec<_> = Font::iter(bytes)
            .map(|font| (font.clone(), font.info().clone()))
            .collect();
        if fonts.is_empty() {
            let message = format!("`{path}` is not a font");
            warnings.add(Diagnostic::warning(Code::UnreadableFont, message));
        }
        store.extend(fonts);
    }
    Ok(store)
}

/// Adds the fonts that are installed on this machine, after those that `store` has.
pub fn add_system(store: &mut FontStore) {
    // Folders are read in any order, and the first font that has a letter is taken.
    let mut found: Vec<_> = typst_kit::fonts::system().collect();
    found.sort_by(|(a, _), (b, _)| (&a.path, a.index).cmp(&(&b.path, b.index)));

    // This font of macOS has a box for every letter, so no missing one would get its warning.
    found.retain(|(_, font)| !font.is_last_resort());
    store.extend(found);
}

fn is_font_file(name: &str) -> bool {
    let name = name.to_lowercase();
    EXTENSIONS.iter().any(|extension| name.ends_with(extension))
}
