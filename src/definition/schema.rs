//! A JSON Schema of a game's file, which gives editors completion.

use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

use super::Definition;
use super::merge::NOT_IN_VARIANTS;

/// Returns the schema of a game's file as an author writes it.
///
/// [`Definition`] is what is left after `like` and variants are resolved, so the schema that is
/// derived from it has to be adjusted.
pub fn game_schema() -> Value {
    // Draft 7 is the newest that every TOML editor reads.
    let mut schema = SchemaSettings::draft07()
        .into_generator()
        .into_root_schema_for::<Definition>()
        .to_value();
    schema["title"] = "A game for spielheft".into();

    // A game that is `like` another may take its `players` from there.
    schema["required"] = json!(["format"]);
    schema["anyOf"] = json!([{ "required": ["players"] }, { "required": ["like"] }]);

    let properties = &mut schema["properties"];
    properties["format"] = json!({
        "description": properties["format"]["description"],
        "const": 1,
    });

    // A bare value changes the default of a parameter that is inherited.
    properties["params"]["additionalProperties"] = json!({
        "anyOf": [{ "$ref": "#/definitions/Param" }, { "$ref": "#/definitions/Literal" }],
    });
    properties["variants"]["additionalProperties"] = variant_schema(properties);
    schema
}

/// Returns the schema of a variant, which refers to those of a game's `properties` that it may set.
fn variant_schema(properties: &Value) -> Value {
    let keys = properties.as_object().into_iter().flat_map(Map::keys);
    let changeable: Value = keys
        .filter(|key| !NOT_IN_VARIANTS.contains(&key.as_str()))
        .map(|key| (key, json!({ "$ref": format!("#/properties/{key}") })))
        .collect();

    json!({ "type": "object", "properties": changeable, "additionalProperties": false })
}
