//! Tests `sheet --rules-only`, and what `show --json` says can be printed.

use serde_json::{Value, json};

use crate::common::{Folder, assert_has};
use crate::document::first_sheet;

#[test]
fn a_rule_card_is_printed_alone_under_its_own_name() {
    let folder = Folder::project();
    let with_sheet = first_sheet(&folder, "sheet spekulieren --rules");
    let alone = first_sheet(&folder, "sheet spekulieren --rules-only");
    assert_eq!(alone["body"], Value::Null);
    assert_eq!(alone["rules"], with_sheet["rules"]);

    let folder = Folder::empty();
    assert_eq!(folder.pages("sheet spekulieren --rules-only --copies 3"), 3);
    assert!(folder.path("out/spekulieren-rules.pdf").is_file());
}

#[test]
fn a_pad_without_rules_has_no_card() {
    let folder = Folder::empty();
    assert_has(&folder.refused("sheet block --rules-only"), "no rule card");
    assert_eq!(folder.json("show block")["paper"], json!(["sheet"]));
}
