//! Lays booklets out and reads the pages back.
