//! `spielheft serve`: the web page.

use std::path::PathBuf;

use super::terminal::{Status, Terminal, answer, refuse, report};
use super::worker;
use crate::catalogue::Catalogue;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::Files;
use crate::project::options::CommonOptions;
use crate::project::{Project, ServeOptions};
use crate::text::Texts;
use crate::web::{self, Server, Settings};

/// The arguments of `serve`.
#[derive(clap::Args)]
pub struct ServeArgs {
    /// The port on this computer; 0 takes a free one [default: 4114]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Show the page in your browser
    #[arg(long)]
    open: bool,
}

impl ServeArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> ServeOptions {
        ServeOptions {
            port: self.port,
            open: self.open,
            common,
        }
    }
}

/// Serves the page until the program is ended. Started by a server, it is that server's worker.
pub fn run(project: &Project, named_folder: Option<PathBuf>, given: &ServeOptions) -> Status {
    if std::env::var_os(web::WORKER_VARIABLE).is_some() {
        return worker::run();
    }

    let mut server = None;
    let status = answer(project.serve_options(given), |terminal, options| {
        let settings = Settings {
            named_folder,
            language: given.common.languages.first().cloned(),
            no_defaults: given.common.no_defaults,
        };
        server = Some(start(terminal, &options, settings)?);
        Ok(())
    });

    // The server runs only now, so that the warnings about its options have been shown.
    match server.map(Server::run) {
        Some(Err(error)) => refuse(&error.into()),
        _ => status,
    }
}

/// Takes the port, and tells the page's address.
fn start(terminal: &Terminal, options: &ServeOptions, settings: Settings) -> Result<Server> {
    // These are read before the server leaves the current folder, where their files may lie.
    let how_to_stop = texts(terminal)?.get("serve-started");

    let server = Server::bind(options.port, settings)?;
    if let Err(error) = server.follow_files() {
        let warning = Diagnostic::warning(error.code, error.message.clone());
        report(&warning.hint("reload the page to see a change"));
    }
    let address = server.address();
    terminal.print(&address, || Ok(format!("{address}\n{how_to_stop}")))?;

    if options.open
        && let Err(why) = open::that_detached(&address)
    {
        let message = format!("cannot open a browser: {why}");
        let warning = Diagnostic::warning(Code::CannotServe, message);
        report(&warning.hint(format!("open {address} yourself")));
    }
    Ok(server)
}

/// Returns the program's messages. A broken one is only a warning, as the page helps to mend it.
fn texts(terminal: &Terminal) -> Result<Texts> {
    terminal.texts().or_else(|fault| {
        report(&fault.into_warning());
        let built_in = Catalogue::open(Files::default())?;
        built_in.locales.texts(&terminal.call.user_lang())
    })
}
