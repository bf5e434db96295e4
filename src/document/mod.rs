//! What goes on the page, as plain serialisable data.
