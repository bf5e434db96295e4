//! The fonts that a template may use: ours and the project's, and the system's only at need.

use typst::foundations::Bytes;
use typst::text::Font;
use typst_kit::fonts::FontStore;

use crate::diagnostic::{Code, Diagnostic, Result, Warnings};
use crate::files::Files;

const FOLDER: &str = "templates/fonts";

pub fn load(files: &Files, warnings: &Warnings) -> Result<FontStore> {
    let mut store = FontStore::new();
    let is_font = |name: &String| {
        [".otf", ".ttf", ".ttc"]
            .iter()
            .any(|kind| name.to_lowercase().ends_with(kind))
    };
    for name in files.list(FOLDER).into_iter().filter(is_font) {
        let path = format!("{FOLDER}/{name}");
        let bytes = Bytes::new(files.bytes(&path)?.unwrap_or_default());
        let fonts: Vec<Font> = Font::iter(bytes).collect();
        if fonts.is_empty() {
            warnings.add(Diagnostic::warning(
                Code::UnreadableFont,
                format!("`{path}` is not a font"),
            ));
        }
        store.extend(
            fonts
                .into_iter()
                .map(|font| (font.clone(), font.info().clone())),
        );
    }
    Ok(store)
}

pub fn add_system(store: &mut FontStore) {
    // Folders are read in any order, and the first font that has a letter is taken.
    let mut found: Vec<_> = typst_kit::fonts::system().collect();
    found.sort_by(|(a, _), (b, _)| (&a.path, a.index).cmp(&(&b.path, b.index)));
    store.extend(found);
}
