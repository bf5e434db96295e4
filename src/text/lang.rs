//! Languages, as folders under `locales/` name them.

use std::fmt;

use serde::Serialize;
use unic_langid::LanguageIdentifier;

use crate::diagnostic::{Code, Diagnostic, Result};

/// A language tag such as `de` or `de-CH`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Lang(String);

impl Lang {
    pub fn english() -> Self {
        Self("en".into())
    }

    pub fn parse(tag: &str) -> Option<Self> {
        tag.trim()
            .parse::<LanguageIdentifier>()
            .ok()
            .map(|id| Self(id.to_string()))
    }

    /// Accepts a known language, with or without a region.
    pub fn among(tag: &str, known: &[Self]) -> Result<Self> {
        let is_known = |lang: &Self| {
            known
                .iter()
                .any(|known| known == lang || known.tag() == lang.base())
        };
        let unknown = || {
            Diagnostic::unknown(
                Code::UnknownLanguage,
                "language",
                tag,
                known.iter().map(Self::tag),
            )
        };
        Self::parse(tag).filter(is_known).ok_or_else(unknown)
    }

    pub fn tag(&self) -> &str {
        &self.0
    }

    /// `de` for `de-CH`.
    pub fn base(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }

    /// `CH` for `de-CH`.
    pub fn region(&self) -> Option<&str> {
        self.0.split('-').skip(1).find(|part| part.len() == 2)
    }

    /// The folders that hold its messages, the more general first.
    pub fn folders(&self) -> Vec<&str> {
        let mut folders = vec![self.base(), self.tag()];
        folders.dedup();
        folders
    }

    pub(super) fn plural_rules(&self) -> LanguageIdentifier {
        self.base().parse().unwrap_or_default()
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
