//! How the project's defaults are merged into options.

use super::options::{BookletOptions, Format, Options};
use super::{BoardOptions, Project, ReplayOptions, SheetOptions};
use crate::diagnostic::Result;
use crate::files::Files;
use crate::render::Paper;

fn merged<O: Options>(settings: &str, command: &str, given: &O) -> Result<O> {
    let project = Project::of(Files::in_memory(&[("spielheft.toml", settings)]));
    project.begin(command, given).map(|(_, options)| options)
}

#[test]
fn a_given_option_goes_before_the_command_s_default_and_that_before_the_general_one() {
    let settings = "[defaults]\npaper = 'A3'\nlarge_print = true\ncopies = 3\nrules = true
        [defaults.sheet]\npaper = 'a5'\nrules = false";
    let given = SheetOptions {
        copies: Some(2),
        ..SheetOptions::default()
    };

    let sheet = merged(settings, "sheet", &given).unwrap();
    assert_eq!(sheet.copies, Some(2));
    assert_eq!(sheet.output.paper, Some(Paper::A5));
    assert!(sheet.output.large_print);
    assert!(!sheet.rules);

    let board = merged(settings, "board", &BoardOptions::default()).unwrap();
    assert_eq!(board.output.paper, Some(Paper::A3));
}

#[test]
fn a_default_takes_what_could_be_typed() {
    let settings = "[defaults]\nnames = ['Anna,Beat', 'Chiara']\nplayers = '4'\ntable-size = 2
        lang = 'de,fr'\nset = ['rows=3', 'macao.limit=9']\nstyle = 'color'\nrules = [true]";

    let sheet = merged(settings, "sheet", &SheetOptions::default()).unwrap();
    assert_eq!(sheet.people.names, ["Anna", "Beat", "Chiara"]);
    assert_eq!(sheet.people.players, Some(4));
    assert_eq!(sheet.people.table_size, "2".parse().ok());
    assert_eq!(sheet.common.languages, ["de", "fr"]);
    assert_eq!(sheet.common.house_rules.len(), 2);
    assert!(sheet.rules);
}

#[test]
fn a_default_gives_way_to_what_rules_it_out() {
    let folded = BookletOptions {
        fold: true,
        ..BookletOptions::default()
    };
    let booklet = merged("[defaults]\nbleed = '3mm'", "booklet", &folded).unwrap();
    assert_eq!(booklet.bleed, None);

    let settings = "[defaults]\nfold = true\n[defaults.booklet]\ncrop-marks = true";
    let booklet = merged(settings, "booklet", &BookletOptions::default()).unwrap();
    assert!(booklet.crop_marks && !booklet.fold);

    let settings = "[defaults]\nfold = false\ncrop-marks = true";
    let booklet = merged(settings, "booklet", &BookletOptions::default()).unwrap();
    assert!(booklet.crop_marks);

    let example = ReplayOptions {
        example: Some(1),
        ..ReplayOptions::default()
    };
    let replay = merged("[defaults]\nseed = 5\nset = 'a=1'", "replay", &example).unwrap();
    assert!(replay.seed.is_none() && replay.common.house_rules.is_empty());
}

#[test]
fn a_file_s_extension_replaces_the_default_format() {
    let settings = "[defaults]\nformat = 'svg'";
    let mut given = SheetOptions::default();
    let sheet = merged(settings, "sheet", &given).unwrap();
    assert_eq!(sheet.output.format, Some(Format::Svg));

    given.output.path = Some("a.pdf".into());
    let sheet = merged(settings, "sheet", &given).unwrap();
    assert_eq!(sheet.output.format, None);
}

#[test]
fn a_bad_default_is_refused_with_its_line_and_what_to_write() {
    for (line, message) in [
        ("copies = 0", "give a whole number from 1 to 2000"),
        ("paper = 'a9'", "use one of a3, a4, a5, letter"),
        ("paper = ['a4', 'a5']", "it takes only one value"),
        ("rules = 'yes'", "write true or false"),
        ("set = 'rows'", "write NAME=VALUE"),
    ] {
        let settings = format!("[defaults]\n{line}");
        let error = merged(&settings, "sheet", &SheetOptions::default()).unwrap_err();
        assert!(error.message.contains(message), "{error}");
        assert_eq!(error.line(), Some(2));
    }
}
