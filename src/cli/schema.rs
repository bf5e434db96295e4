//! `spielheft schema`: the JSON Schema of a game's file.

use super::context::Context;
use crate::definition::game_schema;
use crate::diagnostic::Result;

pub fn run(context: &Context) -> Result<()> {
    let schema = game_schema();
    context.print(&schema, || Ok(format!("{schema:#}")))
}
