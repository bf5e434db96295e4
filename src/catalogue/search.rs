//! Finds a game by what people call it.

use super::Catalogue;
use crate::diagnostic::{Code, Diagnostic, Result};

/// Returns a name in the form in which names are compared: `Mühle`, `muehle` and `MUHLE` are one.
pub fn search_key(name: &str) -> String {
    let mut key = deunicode::deunicode(name).to_lowercase();
    key.retain(|c| c.is_ascii_alphanumeric());
    key.replace("ae", "a").replace("oe", "o").replace("ue", "u")
}

impl Catalogue {
    /// Returns the id of the game that has this id or, failing that, this title or alias.
    pub(super) fn find_id(&self, name: &str) -> Result<String> {
        let ids = self.ids();
        if ids.iter().any(|id| id == name) {
            return Ok(name.to_owned());
        }
        let key = search_key(name);
        if let Some(id) = ids.iter().find(|id| search_key(id) == key) {
            return Ok(id.clone());
        }

        let found: Vec<&str> = ids
            .iter()
            .map(String::as_str)
            .filter(|id| self.is_called(id, &key))
            .collect();
        match found[..] {
            [id] => Ok(id.to_owned()),
            [] => {
                let error = Diagnostic::unknown(Code::UnknownGame, "game", name, &ids);
                Err(error.hint("`spielheft list` shows all games"))
            }
            _ => {
                let message = format!("several games are called `{name}`");
                let error = Diagnostic::error(Code::UnknownGame, message);
                Err(error.hint(format!("use an id: {}", found.join(", "))))
            }
        }
    }

    /// Returns whether a title or an alias of a game has this search key.
    fn is_called(&self, id: &str, key: &str) -> bool {
        // A broken game must not keep the others from being found.
        let Ok(draft) = self.load_by_id(id) else {
            return false;
        };

        // All names without letters or digits have the empty key, and must not match each other.
        !key.is_empty() && draft.0.names().iter().any(|name| search_key(name) == key)
    }
}
