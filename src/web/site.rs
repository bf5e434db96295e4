//! What all requests share.

use std::path::{Path, PathBuf};

use super::command_line::CommandLine;
use super::outcomes::Outcomes;
use super::progress::Tickets;
use super::revision::Revision;
use super::thumbnails::Thumbnails;
use super::workers::Workers;
use crate::catalogue::Catalogue;
use crate::diagnostic::Result;
use crate::files::{Files, SETTINGS, confine};

/// What was said on the command line that started the server.
pub struct Settings {
    /// The project's folder, if `--project` named one. The default is the current folder.
    pub named_folder: Option<PathBuf>,
    /// The language that the page starts in. The default is the browser's.
    pub language: Option<String>,
    /// Whether every command leaves out the project's `[defaults]`.
    pub no_defaults: bool,
}

/// The project that is served, and the work that is under way.
pub struct Site {
    /// The port that the server listens on.
    pub port: u16,
    /// The project's folder, which is the current one. Nothing outside it is read or written.
    pub folder: &'static Path,
    /// What the server was started with.
    pub settings: Settings,
    /// What came of the latest changes.
    pub outcomes: Outcomes,
    /// The processes that run the commands.
    pub workers: Workers,
    /// The small pictures of the games' paper.
    pub thumbnails: Thumbnails,
    /// The progress of the requests that are being worked on.
    pub tickets: Tickets,
    /// The count of the changes of the project's files.
    pub revision: Revision,
}

impl Site {
    /// Enters the project's folder, and keeps the process to it.
    pub fn open(port: u16, settings: Settings) -> Result<Self> {
        let named_folder = settings.named_folder.as_deref();
        Ok(Self {
            port,
            workers: Workers::new().map_err(super::cannot_serve)?,
            folder: confine::to_folder(named_folder.unwrap_or(Path::new(".")))?,
            outcomes: Outcomes::default(),
            settings,
            thumbnails: Thumbnails::default(),
            tickets: Tickets::default(),
            revision: Revision::new(),
        })
    }

    /// Returns a number that grows with each change of the project's files, evenings and rosters.
    pub fn revision(&self) -> u64 {
        self.revision.current()
    }

    /// Returns a command with the flags that make it work on this project, if typed in its folder.
    pub fn complete(&self, command: &CommandLine) -> CommandLine {
        let mut command = command.clone();
        if let Some(folder) = self.project_flag() {
            command.option("project", folder);
        }
        if self.settings.no_defaults {
            command.switch("no-defaults");
        }
        command
    }

    /// Opens the project's files as they are now. Nothing is played or typeset with this.
    pub fn catalogue(&self) -> Result<Catalogue> {
        Catalogue::open(self.files())
    }

    /// Returns the project's files, which can be listed even while its settings are broken.
    pub fn files(&self) -> Files {
        Files::open(self.project_flag().map(Path::new)).unwrap_or_default()
    }

    /// Returns the value of `--project`, which a folder needs only if it has no settings.
    fn project_flag(&self) -> Option<&'static str> {
        let is_needed = self.settings.named_folder.is_some() && !Path::new(SETTINGS).is_file();
        is_needed.then_some(".")
    }
}
