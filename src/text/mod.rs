//! Everything that is said in a language: Fluent messages, fallback, numbers and typography.
//!
//! A [`MessageFile`] is one parsed file. A [`Bundle`] lays the files of one language over each
//! other. [`Texts`] has the bundle of the reader's language and those to fall back to, and is what
//! the rest of the crate asks for words.

mod alphabet;
mod arg;
mod bundle;
mod calls;
mod functions;
mod lang;
mod layer;
mod numbers;
mod overriding;
mod prose;
mod punctuation;
mod rows;
mod summary;
mod syntax;
mod texts;
mod typography;

pub use alphabet::Alphabet;
pub use arg::Arg;
pub use bundle::Bundle;
pub use lang::Lang;
pub use layer::MessageFile;
pub use prose::Block;
pub use punctuation::{Stretch, punctuate};
pub use summary::MessageSummary;
pub use texts::{NAME_PREFIX, PARAM_PREFIX, Texts};
pub use typography::{shows_nothing, without_control_codes};
