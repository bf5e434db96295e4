//! Pins record what the program prints, so that no change to it goes unseen.
//!
//! Texts are kept in `snapshots/`, and pictures of pages in `reference/`. After a change that is
//! meant, this command renews those that differ:
//!
//! ```sh
//! INSTA_UPDATE=always cargo test --release pins
//! ```
//!
//! Then `git diff` shows the texts, and `review/index.html` shows the old pages beside the new.
//!
//! Every pin names its games, so adding a game to the catalogue changes none of them.

mod broken_games;
mod commands;
mod json;
mod pages;
mod picture;
mod review;
mod snapshot;
mod template_data;

use crate::common::Folder;

/// Returns a folder with `evening.toml`, of which two rounds in three have been played.
///
/// It is a file of `format = 1` as users have stored it, so it is never renewed.
fn played_evening() -> Folder {
    let folder = Folder::empty();
    folder.write("evening.toml", include_str!("evening.toml"));
    folder
}
