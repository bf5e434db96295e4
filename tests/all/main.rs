//! Tests that drive the real binary. They are one program, so that they are linked only once.

mod answers;
mod board;
mod board_files;
mod booklet;
mod build;
mod check;
mod common;
mod document;
mod language;
mod library;
mod list;
mod manual;
mod mutants;
mod night;
mod odds;
mod own_games;
mod pdf;
mod pins;
mod project;
mod replay;
mod roster;
mod sheet;
mod sim;
mod svg;
mod templates;
mod tutorial;
