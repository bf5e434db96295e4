//! Languages, as folders under `locales/` name them.

use std::fmt;

use icu_locale::Locale;
use serde::Serialize;
use unic_langid::LanguageIdentifier;

use crate::diagnostic::{Code, Diagnostic, Result};

/// A language tag in its usual spelling, such as `de` or `de-CH`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Lang(String);

impl Lang {
    /// Returns the tag `en`.
    pub fn english() -> Self {
        Self("en".into())
    }

    /// Reads any well-formed tag, and spells it in the usual way: `DE_ch` becomes `de-CH`.
    pub fn parse(tag: &str) -> Option<Self> {
        let identifier: LanguageIdentifier = tag.trim().parse().ok()?;
        Some(Self(identifier.to_string()))
    }

    /// Reads a tag that must be one of the `known` languages, though it may add a region.
    pub fn among(tag: &str, known: &[Self]) -> Result<Self> {
        if let Some(lang) = Self::parse(tag)
            && known.iter().any(|known| known.covers(&lang))
        {
            return Ok(lang);
        }

        let tags = known.iter().map(Self::tag);
        let error = Diagnostic::unknown(Code::UnknownLanguage, "language", tag, tags);
        Err(error)
    }

    /// Returns the whole tag, such as `de-CH`.
    pub fn tag(&self) -> &str {
        &self.0
    }

    /// Returns the language without its region, such as `de` for `de-CH`.
    pub fn base(&self) -> &str {
        self.0.split('-').next().unwrap_or_default()
    }

    /// Returns the region if there is one, such as `CH` for `de-CH`.
    pub fn region(&self) -> Option<&str> {
        self.0.split('-').skip(1).find(|part| part.len() == 2)
    }

    /// Returns the languages whose messages it takes, from the most general to itself. For `de-CH`
    /// those are `de` and `de-CH`.
    pub fn lineage(&self) -> Vec<Self> {
        let dashes = self.0.match_indices('-');
        let general = dashes.map(|(offset, _)| Self(self.0[..offset].to_owned()));
        general.chain([self.clone()]).collect()
    }

    /// Returns the language as ICU takes it.
    pub fn locale(&self) -> Locale {
        Locale::try_from_str(&self.0).unwrap_or(Locale::UNKNOWN)
    }

    /// Returns the language whose plural forms Fluent is to use.
    pub(super) fn plural_rules(&self) -> LanguageIdentifier {
        self.base().parse().unwrap_or_default()
    }

    /// Returns whether `other` is this language, or a regional form of it.
    pub fn covers(&self, other: &Self) -> bool {
        other.lineage().contains(self)
    }
}

impl fmt::Display for Lang {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
