//! Lets a browser ask how far the work on one of its requests has got.
//!
//! The browser gives the request a ticket, which is any word, and asks under that while it waits.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use axum::Json;
use axum::extract::{Path, State};

use super::job::Progress;
use super::site::Site;

/// The header in which a request names its ticket.
pub const TICKET_HEADER: &str = "spielheft-ticket";

/// The progress of the requests that are being worked on, by their tickets.
#[derive(Default)]
pub struct Tickets(Mutex<BTreeMap<String, Progress>>);

impl Tickets {
    /// Notes how far a request has got.
    pub fn update(&self, ticket: &str, progress: Progress) {
        self.all().insert(ticket.to_owned(), progress);
    }

    /// Forgets a request that has ended.
    pub fn remove(&self, ticket: &str) {
        self.all().remove(ticket);
    }

    fn all(&self) -> MutexGuard<'_, BTreeMap<String, Progress>> {
        self.0.lock().expect("no holder of the lock panics")
    }
}

/// Answers with a request's progress.
pub async fn serve(State(site): State<Arc<Site>>, Path(ticket): Path<String>) -> Json<Progress> {
    let progress = site.tickets.all().get(&ticket).copied();
    Json(progress.unwrap_or_default())
}
