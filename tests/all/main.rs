//! Tests through the real binary, linked as one.

mod answers;
mod board;
mod booklet;
mod build;
mod check;
mod common;
mod language;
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
mod tutorial;
