//! `spielheft.toml`: what a project remembers.

use indexmap::IndexMap;
use serde::Deserialize;

use super::value::{At, Literal};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    pub format: Option<u32>,
    /// Parameters by game.
    #[serde(default)]
    pub house_rules: IndexMap<String, At<IndexMap<String, At<Literal>>>>,
}
