//! Writes a path in the same way on every system.

use std::path::Path;

/// Returns a path as it stands in a message, in JSON or in a saved file: with `/` between its parts.
///
/// Windows takes such a path too, so an evening that was saved there opens anywhere, and a command
/// in a hint needs no quotes.
pub fn slashed(path: &Path) -> String {
    let text = path.to_string_lossy();
    if cfg!(windows) {
        from_windows(&text)
    } else {
        text.into_owned()
    }
}

/// Turns the backslashes round, and leaves out the `\\?\` with which Windows begins a real path.
fn from_windows(path: &str) -> String {
    let path = path.replace('\\', "/");
    if let Some(on_network) = path.strip_prefix("//?/UNC/") {
        return format!("//{on_network}");
    }
    path.trim_start_matches("//?/").to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_is_written_as_a_user_would_type_it() {
        for (path, text) in [
            (r"out\boards/muehle.pdf", "out/boards/muehle.pdf"),
            (r"\\?\C:\Club\cup.toml", "C:/Club/cup.toml"),
            (r"\\?\UNC\school\class", "//school/class"),
            (r"\\school\class", "//school/class"),
        ] {
            assert_eq!(from_windows(path), text);
        }
    }

    #[test]
    fn a_backslash_is_part_of_a_name_except_on_windows() {
        let expected = if cfg!(windows) { "a/b" } else { r"a\b" };
        assert_eq!(slashed(Path::new(r"a\b")), expected);
    }
}
