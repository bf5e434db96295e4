//! The small pictures of each game's paper, which are drawn on demand and then kept.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};

use axum::body::Bytes;
use axum::extract::{Path, RawQuery, State};
use axum::http::StatusCode;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use base64::prelude::{BASE64_STANDARD, Engine};
use tokio::sync::Semaphore;

use super::command_line::CommandLine;
use super::form::Form;
use super::job::Job;
use super::site::Site;
use crate::files::write::Writes;
use crate::render::Pictures;

/// So many are drawn at once, which leaves the other workers to what a visitor waits for.
const MAX_DRAWN_AT_ONCE: usize = 2;

/// The kept pictures have at most so many bytes, which is enough for all games in two languages.
const MAX_KEPT_BYTES: usize = 16 << 20;

/// A page names the revision in each picture's address, so the browser may keep that.
const BROWSER_CACHING: &str = "private, max-age=86400";

/// The pictures that have been drawn, and the turns to draw another.
pub struct Thumbnails {
    cache: Mutex<Cache>,
    turns: Semaphore,
}

#[derive(Clone)]
struct Picture {
    media_type: String,
    bytes: Bytes,
}

/// The pictures of one revision of the project's files.
#[derive(Default)]
struct Cache {
    revision: u64,
    /// Each picture after the words of the command that it shows. The oldest comes first.
    pictures: VecDeque<(Vec<String>, Picture)>,
}

impl Default for Thumbnails {
    fn default() -> Self {
        Self {
            cache: Mutex::default(),
            turns: Semaphore::new(MAX_DRAWN_AT_ONCE),
        }
    }
}

/// Answers with the first page of a game's board if `of=board`, and else of its sheet or rule card.
pub async fn serve(
    State(site): State<Arc<Site>>,
    Path(name): Path<String>,
    RawQuery(query): RawQuery,
) -> Response {
    let form = Form::parse(query.unwrap_or_default().as_bytes());
    let mut command = match form.value("of") {
        Some("board") => CommandLine::new("board"),
        _ => CommandLine::new("sheet"),
    };
    command.operand(&name).take_options(&form, &["lang"]);
    let job = Job {
        words: site.complete(&command).words(),
        pictures: Some(Pictures::Thumbnail),
        writes: Writes::Skipped,
    };

    let Some(picture) = kept_or_drawn(&site, job).await else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let headers = [
        (CONTENT_TYPE, picture.media_type.as_str()),
        (CACHE_CONTROL, BROWSER_CACHING),
    ];
    (headers, picture.bytes).into_response()
}

async fn kept_or_drawn(site: &Site, job: Job) -> Option<Picture> {
    let thumbnails = &site.thumbnails;
    let revision = site.revision();
    if let Some(picture) = thumbnails.cache().get(revision, &job.words) {
        return Some(picture);
    }

    let _turn = thumbnails.turns.acquire().await;
    let reply = site.workers.run(&job, |_progress| {}).await;
    let picture = Picture::from_data_url(reply.preview.pictures.first()?)?;
    thumbnails.cache().add(revision, job.words, &picture);
    Some(picture)
}

impl Thumbnails {
    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.cache.lock().expect("no holder of the lock panics")
    }
}

impl Picture {
    fn from_data_url(url: &str) -> Option<Self> {
        let (media_type, encoded) = url.strip_prefix("data:")?.split_once(";base64,")?;
        Some(Self {
            media_type: media_type.to_owned(),
            bytes: BASE64_STANDARD.decode(encoded).ok()?.into(),
        })
    }
}

impl Cache {
    /// Returns the picture of a command. A new revision first drops all pictures.
    fn get(&mut self, revision: u64, command: &[String]) -> Option<Picture> {
        if revision != self.revision {
            self.revision = revision;
            self.pictures.clear();
        }
        let found = self.pictures.iter().find(|(own, _)| own == command);
        found.map(|(_, picture)| picture.clone())
    }

    /// Keeps a picture, unless the files have changed since it was asked for.
    fn add(&mut self, revision: u64, command: Vec<String>, picture: &Picture) {
        if revision != self.revision {
            return;
        }
        self.pictures.push_back((command, picture.clone()));
        while self.bytes() > MAX_KEPT_BYTES {
            self.pictures.pop_front();
        }
    }

    fn bytes(&self) -> usize {
        let pictures = self.pictures.iter();
        pictures.map(|(_, picture)| picture.bytes.len()).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_picture_makes_room_and_a_new_revision_drops_all() {
        let half_of_the_room = Picture {
            media_type: "image/png".to_owned(),
            bytes: vec![0; MAX_KEPT_BYTES / 2].into(),
        };
        let command = |game: &str| vec![game.to_owned()];
        let mut cache = Cache::default();
        for game in ["first", "second", "third"] {
            cache.add(0, command(game), &half_of_the_room);
        }

        assert!(cache.get(0, &command("first")).is_none());
        assert!(cache.get(0, &command("second")).is_some());
        assert!(cache.get(1, &command("second")).is_none());

        cache.add(0, command("outdated"), &half_of_the_room);
        assert_eq!(cache.bytes(), 0);
    }
}
