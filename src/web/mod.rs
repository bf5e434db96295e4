//! The web page: a second face on `Project`, with no logic of its own.
//!
//! A page turns its form into a [`CommandLine`](command_line::CommandLine), which it shows and has
//! a worker run. Workers are processes, since nothing else can stop Typst: work that runs away or
//! that the visitor has left ends with its worker, and the server goes on.

mod assets;
mod command_line;
mod download;
mod form;
mod guard;
mod job;
mod look;
mod outcomes;
mod page;
mod pages;
mod problem;
mod progress;
mod revision;
mod site;
mod template;
mod thumbnails;
mod visit;
mod workers;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::routing::get;
use axum::serve::ListenerExt;
use axum::{Router, middleware};

use crate::diagnostic::{Code, Diagnostic, Result};
use crate::people::MAX_ROSTER_BYTES;
pub use job::{Job, Progress, Reply, Report, Stage};
pub use problem::{Expected, Problem};
pub use site::Settings;
use site::Site;
pub use workers::WORKER_VARIABLE;

const DEFAULT_PORT: u16 = 4114;

/// No request is larger than a roster, with room for the rest of its form.
const MAX_REQUEST_BYTES: usize = MAX_ROSTER_BYTES as usize + (64 << 10);

/// A server that has its port, and is ready to run.
pub struct Server {
    listener: TcpListener,
    site: Arc<Site>,
}

impl Server {
    /// Takes a port that only this computer can reach, and keeps the process to the project.
    pub fn bind(port: Option<u16>, settings: Settings) -> Result<Self> {
        let wanted = port.unwrap_or(DEFAULT_PORT);
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, wanted)).map_err(|why| {
            let message = format!("cannot use port {wanted}: {why}");
            Diagnostic::error(Code::CannotServe, message).hint("`--port 0` takes a free one")
        })?;
        let port = listener.local_addr().map_err(cannot_serve)?.port();
        let site = Arc::new(Site::open(port, settings)?);
        Ok(Self { listener, site })
    }

    /// Returns the address of the first page.
    pub fn address(&self) -> String {
        format!("http://{}:{}/", Ipv4Addr::LOCALHOST, self.site.port)
    }

    /// Has the pages follow the project's files. If this fails, they work all the same.
    pub fn follow_files(&self) -> Result<()> {
        let is_named = self.site.settings.named_folder.is_some();
        self.site.revision.follow(is_named.then(|| ".".into()))
    }

    /// Answers requests until the program is ended.
    pub fn run(self) -> Result<()> {
        let mut builder = tokio::runtime::Builder::new_current_thread();
        let runtime = builder.enable_all().build().map_err(cannot_serve)?;
        runtime.block_on(self.answer()).map_err(cannot_serve)
    }

    async fn answer(self) -> io::Result<()> {
        self.listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(self.listener)?;
        // Otherwise the end of an answer may wait 40 ms until its start has been acknowledged.
        let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
        axum::serve(listener, router(self.site)).await
    }
}

fn router(site: Arc<Site>) -> Router {
    pages::routes()
        .route("/assets/{*path}", get(assets::serve))
        .route("/progress/{ticket}", get(progress::serve))
        .route("/revision", get(revision::current))
        .route("/revision/after/{seen}", get(revision::after))
        .route("/game/{name}/thumbnail", get(thumbnails::serve))
        .fallback(pages::not_found)
        .layer(DefaultBodyLimit::max(MAX_REQUEST_BYTES))
        .layer(middleware::from_fn_with_state(site.clone(), guard::admit))
        .with_state(site)
}

fn cannot_serve(why: io::Error) -> Diagnostic {
    Diagnostic::error(Code::CannotServe, format!("cannot serve the page: {why}"))
}
