//! A JSON Schema of a game's file, which gives editors completion.

use schemars::generate::SchemaSettings;
use serde_json::{Value, json};

use super::Definition;
use super::merge::NOT_IN_VARIANTS;

/// It describes a file as it is written, where [`Definition`] is what is left after `like` and variants.
pub fn game_schema() -> Value {
    // The newest draft that every TOML editor reads.
    let mut schema = SchemaSettings::draft07()
        .into_generator()
        .into_root_schema_for::<Definition>()
        .to_value();
    schema["title"] = "A game for spielheft".into();
    schema["required"] = json!(["format"]);
    schema["anyOf"] = json!([{ "required": ["players"] }, { "required": ["like"] }]);
    let properties = &mut schema["properties"];
    properties["format"] =
        json!({ "description": properties["format"]["description"], "const": 1 });
    properties["params"]["additionalProperties"] = json!({ "anyOf": [{ "$ref": "#/definitions/Param" }, { "$ref": "#/definitions/Literal" }] });
    let keys = properties
        .as_object()
        .into_iter()
        .flatten()
        .map(|(key, _)| key.as_str());
    let changes = keys.filter(|key| !NOT_IN_VARIANTS.contains(key));
    let changes: Value = changes
        .map(|key| (key, json!({ "$ref": format!("#/properties/{key}") })))
        .collect();
    properties["variants"]["additionalProperties"] =
        json!({ "type": "object", "properties": changes, "additionalProperties": false });
    schema
}
