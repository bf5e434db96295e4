//! Turns documents into files.
