//! Finds the file that a mistyped path most likely means.

use super::{Files, MAX_ASSET_BYTES};

impl Files {
    /// Returns the path of a file in the project that differs from `path` only in case or ending.
    ///
    /// Windows hides the endings of names, and takes them in any case.
    pub fn similar_path(&self, path: &str) -> Option<String> {
        let project = self.project.as_ref()?;
        let mut found: Vec<String> = Vec::new();
        for written in path.split('/').filter(|name| *name != ".") {
            let mut names = project.list(&found.join("/"));
            names.sort();
            found.push(most_similar(written, &names)?.clone());
        }

        let similar = found.join("/");
        let is_readable = matches!(project.read(&similar, MAX_ASSET_BYTES), Ok(Some(_)));
        is_readable.then_some(similar)
    }
}

fn most_similar<'a>(written: &str, names: &'a [String]) -> Option<&'a String> {
    let lowercase = written.to_lowercase();
    let same = names.iter().find(|name| *name == written);
    same.or_else(|| names.iter().find(|name| name.to_lowercase() == lowercase))
        .or_else(|| names.iter().find(|name| stem(name) == stem(written)))
}

/// Returns what stands before the first dot of a name, in lowercase.
fn stem(name: &str) -> String {
    let before_dot = name.split_once('.').map_or(name, |(stem, _)| stem);
    before_dot.to_lowercase()
}
