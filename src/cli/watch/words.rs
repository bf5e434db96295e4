//! What `watch` says between the runs. It goes to stderr, so that stdout is the command's alone.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use crate::cli::terminal::Status;
use crate::diagnostic::{Result, printable};
use crate::files::slashed;
use crate::project::Project;
use crate::project::options::CommonOptions;
use crate::text::{Arg, Texts};

/// So many changed files are named. Further ones are only counted.
const MAX_NAMED_FILES: usize = 3;

/// The messages of `watch`, in the user's language.
pub struct Words(Texts);

impl Words {
    /// Reads the messages. Where the project or the options are broken, the built-in ones serve.
    pub fn new(project: &Project, options: &CommonOptions) -> Result<Self> {
        let built_in = Project::built_in();
        let texts = texts_of(project, options)
            .or_else(|_| texts_of(&built_in, options))
            .or_else(|_| texts_of(&built_in, &CommonOptions::default()))?;
        Ok(Self(texts))
    }

    /// Says that nothing more happens until a file is changed.
    pub fn tell_waiting(&self) {
        say(&self.0.get("watch-waiting"));
    }

    /// Names the files that have changed.
    pub fn tell_change(&self, paths: &BTreeSet<PathBuf>) {
        let named = paths.iter().take(MAX_NAMED_FILES);
        let names: Vec<String> = named.map(|path| slashed(path)).collect();
        let args = [
            ("files", Arg::Verbatim(names.join(", "))),
            ("more", (paths.len() - names.len()).into()),
        ];
        say("");
        say(&self.0.format("watch-changed", &args));
    }

    /// Says that a run is given up, because these files have changed.
    pub fn tell_outdated(&self, paths: &BTreeSet<PathBuf>) {
        say(&self.0.get("watch-outdated"));
        self.tell_change(paths);
    }

    /// Says how a run has ended, and how long it took.
    pub fn tell_end(&self, status: Status, time: Duration) {
        let id = match status {
            Status::Done => "watch-done",
            Status::FoundFault => "watch-found-fault",
            Status::Refused => "watch-failed",
        };
        let milliseconds = time.as_millis() as usize;
        say(&self.0.format(id, &[("milliseconds", milliseconds.into())]));
    }
}

fn texts_of(project: &Project, options: &CommonOptions) -> Result<Texts> {
    let done = project.without_job("watch", options);
    let call = done.map_err(|failure| failure.error)?.call;
    call.catalogue.locales.texts(&call.user_lang())
}

fn say(line: &str) {
    // Nothing is left to do if the terminal is gone.
    let _ = writeln!(io::stderr(), "{}", printable(line));
}
