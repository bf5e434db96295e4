//! Enums whose values users write as words, in flags and in `spielheft.toml`.

/// An enum whose values each have a word, such as `a4` or `best-score`.
pub trait Keyword: Copy + Send + Sync + 'static {
    /// All values, in the order in which they are offered.
    const ALL: &'static [Self];

    /// Returns the word for this value, in small letters.
    fn name(self) -> &'static str;

    /// Returns another spelling that is accepted too.
    fn alias(self) -> Option<&'static str> {
        None
    }

    /// Returns the value that a word stands for, whatever its case.
    fn from_name(word: &str) -> Option<Self> {
        let word = word.to_ascii_lowercase();
        let is_meant = |value: &Self| value.name() == word || value.alias() == Some(&word);
        Self::ALL.iter().copied().find(is_meant)
    }
}
