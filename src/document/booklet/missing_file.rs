//! Says why a page or a picture that the project names was not found.

use crate::catalogue::Catalogue;
use crate::diagnostic::{Code, Diagnostic, Place};

/// Makes the error for a file that is named at `place`. Its `role` is a word such as "logo".
pub(super) fn missing_file(
    catalogue: &Catalogue,
    role: &str,
    path: &str,
    place: Place,
) -> Diagnostic {
    let is_in_settings = place.source.path == catalogue.settings_source.path;
    let hint = if let Some(similar) = catalogue.files.similar_path(path) {
        format!("did you mean `{similar}`?")
    } else if place.text().contains('\\') && !path.contains('/') {
        "write `/` between folders, since `\\` changes the character after it".to_owned()
    } else if is_in_settings {
        "give the path from the folder that holds spielheft.toml".to_owned()
    } else {
        "give the path from this file's folder".to_owned()
    };

    let message = format!("the project has no {role} `{path}`");
    Diagnostic::error(Code::UnreadableFile, message)
        .at(place)
        .hint(hint)
}
