//! `spielheft export`: built-in files, copied into the project to be changed there.

use std::collections::BTreeSet;
use std::path::Path;

use serde::Serialize;

use super::context::Context;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::{Files, SETTINGS, write};

#[derive(clap::Args)]
pub struct Args {
    /// Files or folders under data/, locales/ or templates/, such as locales/fr
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<String>,
}

#[derive(Serialize)]
struct Exported {
    path: String,
    /// "written"; "same" if the project has it already; "kept" if the project's differs.
    status: &'static str,
}

pub fn run(args: Args, context: &Context) -> Result<()> {
    let mut paths = BTreeSet::new();
    for path in &args.paths {
        paths.extend(built_in(path)?);
    }
    let files = &context.catalogue.files;
    let project = files.project().unwrap_or(Path::new(""));
    let mut exported = Vec::new();
    if !project.join(SETTINGS).exists() {
        exported.push(copy(&project.join(SETTINGS), b"format = 1\n")?);
    }
    for path in paths {
        exported.push(copy(
            &project.join(&path),
            &Files::embedded(&path).unwrap_or_default(),
        )?);
    }
    for Exported { path, .. } in exported.iter().filter(|file| file.status == "kept") {
        let warning = Diagnostic::warning(
            Code::FileKept,
            format!("`{path}` has changes of yours, so it stays as it is"),
        );
        files
            .warnings
            .add(warning.hint("to get the built-in file, move yours away first"));
    }
    context.print(&serde_json::json!({ "files": exported }), || {
        let texts = context.texts()?;
        let line = |file: &Exported| {
            texts.format(
                &format!("export-{}", file.status),
                &[("path", (&*file.path).into())],
            )
        };
        Ok(exported.iter().map(line).collect::<Vec<_>>().join("\n"))
    })
}

/// The built-in file of that name, or those in the folder of that name.
fn built_in(typed: &str) -> Result<Vec<String>> {
    let path = typed.replace('\\', "/");
    let path = path.trim_start_matches("./").trim_end_matches('/');
    let all: Vec<String> = Files::embedded_paths().map(String::from).collect();
    let found: Vec<String> = all
        .iter()
        .filter(|file| !path.is_empty() && Path::new(file).starts_with(path))
        .cloned()
        .collect();
    if found.is_empty() {
        let known = all
            .iter()
            .flat_map(|file| Path::new(file).ancestors())
            .filter_map(Path::to_str);
        return Err(Diagnostic::unknown(
            Code::UnknownFile,
            "built-in file",
            typed,
            known.collect::<BTreeSet<_>>(),
        )
        .hint("name a file or a folder under `data`, `locales` or `templates`"));
    }
    Ok(found)
}

fn copy(target: &Path, bytes: &[u8]) -> Result<Exported> {
    let path = target.display().to_string();
    if target.symlink_metadata().is_ok() {
        let is_same = target.is_file() && std::fs::read(target).is_ok_and(|own| own == bytes);
        return Ok(Exported {
            path,
            status: if is_same { "same" } else { "kept" },
        });
    }
    write::create(target, bytes)?;
    Ok(Exported {
        path,
        status: "written",
    })
}
