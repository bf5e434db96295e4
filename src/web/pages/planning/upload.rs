//! Reads a form that may hold a roster, and keeps that in the project.

use std::path::Path;

use axum::extract::Multipart;
use axum::extract::multipart::{Field, MultipartError};

use super::folder;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::files::{self, write};
use crate::people::MAX_ROSTER_BYTES;
use crate::web::MAX_REQUEST_BYTES;
use crate::web::form::Form;

/// The field in which a file is sent.
pub const UPLOAD_FIELD: &str = "upload";

/// The folder of the project in which rosters are kept.
const ROSTER_FOLDER: &str = "rosters";

/// No browser sends the page's form with more fields than this.
const MAX_FIELDS: usize = 500;

/// A form as it was posted.
#[derive(Default)]
pub struct Posted {
    /// What was typed and chosen.
    pub form: Form,
    /// The file, if one was chosen.
    pub upload: Option<Upload>,
    /// The field that was left out, since there was no room for it.
    pub overlong_field: Option<String>,
}

/// A roster that is not in the project yet.
pub struct Upload {
    /// What the user calls it. It is their text, and never used as a path.
    pub name: String,
    /// Its content, of which no more is held than shows that it is too large.
    pub bytes: Vec<u8>,
}

impl Posted {
    /// Reads a request to its end, since a browser shows no answer that comes before that.
    pub async fn read(mut parts: Multipart) -> Result<Self, MultipartError> {
        let mut posted = Self::default();
        let mut room = MAX_REQUEST_BYTES;
        let mut count = 0;
        while let Some(part) = parts.next_field().await? {
            count += 1;
            if count <= MAX_FIELDS {
                posted.add(part, &mut room).await?;
            }
        }
        Ok(posted)
    }

    /// Adds a file, or else a text that takes some of the `room` which all texts share.
    async fn add(&mut self, part: Field<'_>, room: &mut usize) -> Result<(), MultipartError> {
        let field = part.name().unwrap_or_default().to_owned();
        if field == UPLOAD_FIELD {
            let name = part.file_name().unwrap_or_default().to_owned();
            let bytes = start_of(part, MAX_ROSTER_BYTES as usize + 1).await?;
            // A browser sends the field without a name if no file is chosen.
            if !name.is_empty() || !bytes.is_empty() {
                self.upload = Some(Upload { name, bytes });
            }
            return Ok(());
        }

        let bytes = start_of(part, *room).await?;
        let size = field.len() + bytes.len();
        if size >= *room {
            self.overlong_field.get_or_insert(field);
        } else {
            *room -= size;
            self.form.add(&field, &String::from_utf8_lossy(&bytes));
        }
        Ok(())
    }
}

/// Returns the first bytes of a part, and passes over the rest.
async fn start_of(mut part: Field<'_>, length: usize) -> Result<Vec<u8>, MultipartError> {
    let mut bytes = Vec::new();
    while let Some(chunk) = part.chunk().await? {
        let room = length - bytes.len();
        bytes.extend_from_slice(&chunk[..chunk.len().min(room)]);
    }
    Ok(bytes)
}

impl Upload {
    /// Writes the roster into the project, and returns its path there.
    ///
    /// A file of that name serves if it has the same content. Else the new one gets a number.
    pub fn keep(&self) -> Result<String> {
        if self.bytes.len() as u64 > MAX_ROSTER_BYTES {
            return Err(too_large(&self.name));
        }

        let name = self.name.rsplit(['/', '\\']).next().unwrap_or_default();
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let stem = folder::safe_stem(stem).unwrap_or_else(|| "roster".to_owned());
        let mut known = folder::ROSTER_EXTENSIONS.into_iter();
        let extension = known.find(|known| known.eq_ignore_ascii_case(extension));

        let is_usable = |path: &Path| folder::is_free(path) || self.is_at(path);
        let stem = format!("{ROSTER_FOLDER}/{stem}");
        let path = folder::first_name(&stem, extension.unwrap_or("txt"), is_usable);
        if folder::is_free(Path::new(&path)) {
            write::create(Path::new(&path), &self.bytes)?;
        }
        Ok(path)
    }

    fn is_at(&self, path: &Path) -> bool {
        path.is_file() && files::read_bytes(path, MAX_ROSTER_BYTES).is_ok_and(|it| it == self.bytes)
    }
}

/// Makes the error for something that is larger than a roster may be.
pub fn too_large(name: &str) -> Diagnostic {
    let mebibytes = MAX_ROSTER_BYTES >> 20;
    let message = format!("`{name}` is larger than the limit of {mebibytes} MiB");
    Diagnostic::error(Code::FileTooLarge, message)
}
