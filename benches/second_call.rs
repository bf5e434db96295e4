//! Prints the whole booklet three times through one `Project`, to show what the project keeps.
//!
//! The second call must play no game. Before the third a translation changes, which must show in
//! the booklet and must not make it play either.

use std::error::Error;
use std::time::Instant;

use spielheft::{BookletOptions, Format, Project};

/// The program uses this allocator, and typesetting is much slower without it.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const NEW_TITLE: &str = "Macao im Hause";

/// What one call printed, and how often it compiled rules to play them.
struct Measured {
    bytes: Vec<u8>,
    compilations: u64,
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("| booklet | call | seconds | rules compiled to be played |\n|---|---|---|---|");
    for format in [Format::Pdf, Format::Md] {
        measure_three_calls(format)?;
    }
    Ok(())
}

fn measure_three_calls(format: Format) -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let project = Project::open(&folder)?;

    let first = measure(&project, format, "first")?;
    let second = measure(&project, format, "second")?;
    assert_eq!(second.compilations, 0, "the second call played");
    assert!(second.bytes == first.bytes, "the second booklet differs");

    let games = folder.path().join("locales/de/games");
    std::fs::create_dir_all(&games)?;
    std::fs::write(games.join("macao.ftl"), format!("title = {NEW_TITLE}\n"))?;
    let third = measure(&project, format, "after a change to an `.ftl`")?;
    assert_eq!(third.compilations, 0, "a changed text made it play");
    assert!(third.bytes != first.bytes, "the change was not seen");
    if format == Format::Md {
        assert!(String::from_utf8(third.bytes)?.contains(NEW_TITLE));
    }
    Ok(())
}

/// Prints the booklet in memory, and a row of the table on stdout.
fn measure(project: &Project, format: Format, call: &str) -> Result<Measured, Box<dyn Error>> {
    let mut options = BookletOptions::default();
    options.output.format = Some(format);

    let start = Instant::now();
    let mut done = project.booklet(&options)?;
    let seconds = start.elapsed().as_secs_f64();

    let compilations = done.compilations();
    println!("| {format:?} | {call} | {seconds:.2} | {compilations} |");
    Ok(Measured {
        bytes: done.value.printout.files.remove(0).bytes,
        compilations,
    })
}
