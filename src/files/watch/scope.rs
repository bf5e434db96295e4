//! Says which files are watched.

use std::path::{Component, Path, PathBuf};

use toml::Value;

use super::snapshot::Snapshot;
use crate::files::{Files, SETTINGS, evening_folders, markdown};

/// The folders of a project that lie over the built-in files.
const OWN_FOLDERS: [&str; 3] = ["data", "locales", "templates"];

/// Folders are followed so far below one of those. It ends a walk round a loop of links.
const MAX_DEPTH: usize = 5;

/// Folders of these names hold what programs have made.
const OUTPUT_FOLDERS: [&str; 2] = ["out", "target"];

/// The keys of `spielheft.toml` whose files are written, and not read.
const OUTPUT_KEYS: [&str; 2] = ["output", "save"];

/// The extensions of saved evenings and of rosters.
const EVENING_AND_ROSTER_EXTENSIONS: [&str; 9] = [
    "toml", "csv", "tsv", "txt", "xlsx", "xlsm", "xlsb", "xls", "ods",
];

/// How the names of hidden files begin, and those that Emacs and Office keep beside an open one.
const SCRATCH_STARTS: [&str; 3] = [".", "#", "~"];

/// How the names of editors' swap and backup files end. Vim tries a folder with a file `4913`.
const SCRATCH_ENDINGS: [&str; 11] = [
    "~",
    ".swp",
    ".swo",
    ".swx",
    ".bak",
    ".orig",
    ".tmp",
    ".crswap",
    "___jb_tmp___",
    "___jb_old___",
    "4913",
];

/// A project's settings, the files that those name, its games, texts and templates, and some more.
pub struct Scope {
    /// The project's folder, if one was named. Else it is the current one, once that has settings.
    pub named_folder: Option<PathBuf>,
    /// What is watched besides.
    pub extras: Extras,
}

/// The files that are watched although they are no part of a project.
pub enum Extras {
    /// All saved evenings and rosters in the project's [`evening_folders()`].
    EveningsAndRosters,
    /// These files, wherever they are. They need not exist yet.
    Files(Vec<PathBuf>),
}

impl Scope {
    /// Looks at the files as they are now.
    pub(super) fn snapshot(&self) -> Snapshot {
        let folder = self.named_folder.clone().unwrap_or_default();
        let mut snapshot = Snapshot::default();
        let mut files = vec![folder.join(SETTINGS)];

        // Any other folder may be a home folder, whose `data/` is none of our business.
        let project = Files::open(self.named_folder.as_deref()).unwrap_or_default();
        if project.has_project() {
            for name in OWN_FOLDERS {
                add_tree(&mut snapshot, &folder.join(name), MAX_DEPTH);
            }
            files.extend(files_in_settings(&project));
        }

        match &self.extras {
            Extras::Files(named) => files.extend_from_slice(named),
            Extras::EveningsAndRosters => add_evenings_and_rosters(&mut snapshot, &folder),
        }
        for file in files {
            snapshot.add_folder_of(&file);
            snapshot.add_file(&file);
        }
        snapshot
    }
}

fn add_tree(snapshot: &mut Snapshot, folder: &Path, depth: usize) {
    for path in snapshot.add_folder(folder) {
        if is_scratch(&path) {
            continue;
        }
        if !path.is_dir() {
            snapshot.add_file(&path);
        } else if depth > 0 && !OUTPUT_FOLDERS.iter().any(|name| path.ends_with(name)) {
            add_tree(snapshot, &path, depth - 1);
        }
    }
}

fn add_evenings_and_rosters(snapshot: &mut Snapshot, project: &Path) {
    for folder in evening_folders(project) {
        for path in snapshot.add_folder(&folder) {
            if is_evening_or_roster(&path) {
                snapshot.add_file(&path);
            }
        }
    }
}

fn is_scratch(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    SCRATCH_STARTS.iter().any(|start| name.starts_with(start))
        || SCRATCH_ENDINGS.iter().any(|end| name.ends_with(end))
}

fn is_evening_or_roster(path: &Path) -> bool {
    let extension = path.extension().unwrap_or_default();
    let mut known = EVENING_AND_ROSTER_EXTENSIONS.iter();
    known.any(|it| extension.eq_ignore_ascii_case(it)) && !is_scratch(path)
}

/// Returns the files of the project that its settings may name, such as the logo, and the
/// pictures on its own pages.
fn files_in_settings(project: &Files) -> Vec<PathBuf> {
    let Ok(Some(source)) = project.project_source(SETTINGS) else {
        return Vec::new();
    };
    let Ok(settings) = toml::from_str(&source.text) else {
        return Vec::new();
    };
    let settings = Value::Table(settings);

    let mut files = Vec::new();
    for text in settings.get("pages").map(strings_in).unwrap_or_default() {
        let pictures = pictures_on_page(project, text).unwrap_or_default();
        files.extend(pictures.iter().map(|path| project.locate(path)));
    }
    for text in strings_in(&settings) {
        let path = text.replace('\\', "/");
        if could_name_own_file(Path::new(&path)) {
            files.push(project.locate(&path));
        }
    }
    files
}

/// Returns the paths of the pictures in a Markdown file, if the project has such a file.
fn pictures_on_page(project: &Files, file: &str) -> Option<Vec<String>> {
    let path = markdown::path_from("", file)?;
    let source = project.project_source(&path).ok()??;
    Some(markdown::picture_paths(&path, &source.text))
}

fn strings_in(value: &Value) -> Vec<&str> {
    match value {
        Value::String(text) => vec![text.as_str()],
        Value::Array(items) => items.iter().flat_map(strings_in).collect(),
        Value::Table(table) => {
            let inputs = table.iter().filter(|(key, _)| !is_output_key(key));
            inputs.flat_map(|(_, value)| strings_in(value)).collect()
        }
        _ => Vec::new(),
    }
}

fn is_output_key(key: &str) -> bool {
    OUTPUT_KEYS.contains(&key)
}

fn could_name_own_file(path: &Path) -> bool {
    let leads_out = path.components().any(|it| it == Component::ParentDir);
    path.extension().is_some() && path.is_relative() && !leads_out
}
