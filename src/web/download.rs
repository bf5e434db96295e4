//! Hands a command's files to the browser.

use std::io::{Cursor, Write};

use axum::http::StatusCode;
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::form::percent_encoded;
use super::job::File;

/// Answers with the only file, or with a ZIP archive of several. The browser saves either.
pub fn attachment(mut files: Vec<File>) -> Response {
    if files.len() == 1 {
        return save(files.remove(0));
    }
    match archive(&files) {
        Ok(bytes) => save(File {
            name: format!("{}.zip", shared_name(&files)),
            bytes,
        }),
        Err(why) => (StatusCode::INTERNAL_SERVER_ERROR, why.to_string()).into_response(),
    }
}

fn save(file: File) -> Response {
    let name = percent_encoded(&file.name);
    let disposition = format!("attachment; filename*=UTF-8''{name}");
    let headers = [
        (CONTENT_TYPE, "application/octet-stream".to_owned()),
        (CONTENT_DISPOSITION, disposition),
    ];
    (headers, file.bytes).into_response()
}

fn archive(files: &[File]) -> ZipResult<Vec<u8>> {
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for file in files {
        archive.start_file(&file.name, options)?;
        archive.write_all(&file.bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}

/// Returns the name of the first file without its extension and its page number.
fn shared_name(files: &[File]) -> &str {
    let first = files.first().map_or("", |file| &file.name);
    let stem = first.split('.').next().unwrap_or_default();
    match stem.rsplit_once('-') {
        Some((name, number)) if number.parse::<usize>().is_ok() => name,
        _ => stem,
    }
}
