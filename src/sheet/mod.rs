//! A sheet as play fills it in.
