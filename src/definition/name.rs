//! Finds the id of a game, a variant or a board, however its name is spelt.

/// Returns a name in the form in which names are compared: `Mühle`, `muehle` and `MUHLE` are one.
pub fn search_key(name: &str) -> String {
    let mut key = deunicode::deunicode(name).to_lowercase();
    key.retain(|c| c.is_ascii_alphanumeric());
    key.replace("ae", "a").replace("oe", "o").replace("ue", "u")
}

/// Returns the one of `ids` that a name spells.
///
/// The id that is the name itself comes first, then one that differs only in case, and last one
/// with the same [`search_key`].
pub fn spelt_id<'a, S: AsRef<str>>(name: &str, ids: &'a [S]) -> Option<&'a str> {
    let ids = || ids.iter().map(S::as_ref);
    let key = search_key(name);

    // All names without letters or digits have the empty key, and must not match each other.
    let has_key = |id: &&str| !key.is_empty() && search_key(id) == key;
    ids()
        .find(|id| *id == name)
        .or_else(|| ids().find(|id| id.eq_ignore_ascii_case(name)))
        .or_else(|| ids().find(has_key))
}
