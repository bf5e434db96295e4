//! Tests the files that rosters come in: text in its encodings, and workbooks.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook, Worksheet};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::common::{Folder, assert_has, checkout};
use crate::roster::{read, refusal};

const TEXT: &str = "Prénom;Nom\r\nZoé;Müller\r\nJürg;Côté\r\n";
const PEOPLE: [&str; 2] = ["Zoé Müller", "Jürg Côté"];

fn utf_16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

fn encoded(text: &str, encoding: &'static encoding_rs::Encoding) -> Vec<u8> {
    let (bytes, ..) = encoding.encode(text);
    bytes.into_owned()
}

#[test]
fn unicode_is_read_without_a_word() {
    let marked = format!("\u{feff}{TEXT}");
    for saved in [
        marked.clone().into_bytes(),
        TEXT.replace('\n', "").into_bytes(),
        utf_16(&marked, u16::to_le_bytes),
        utf_16(&marked, u16::to_be_bytes),
    ] {
        let reading = read(saved, "");
        assert_eq!(reading.people, PEOPLE);
        assert_eq!(reading.warnings, "");
    }
}

#[test]
fn a_guessed_encoding_gets_a_warning_with_a_name_as_it_was_read() {
    let saved = encoded(TEXT, encoding_rs::WINDOWS_1252);
    let reading = read(&saved, "");
    assert_eq!(reading.people, PEOPLE);
    assert_eq!(reading.json["encoding"], "windows-1252");
    assert_has(
        &reading.warnings,
        "as windows-1252, which gives `Zoé Müller`",
    );
    assert_has(&reading.warnings, "--encoding");

    assert_eq!(read(&saved, "--encoding latin1").warnings, "");
    assert_has(
        &read(&saved, "--encoding utf-8").warnings,
        "mean nothing in UTF-8",
    );
    assert_has(
        &refusal(&saved, "--encoding ansi"),
        "unknown encoding `ansi`",
    );
}

#[test]
fn the_first_language_or_the_flag_picks_the_encoding() {
    let polish = encoded("Michał Dąbek\nBożena Śliwa\n", encoding_rs::WINDOWS_1250);
    assert_eq!(
        read(polish, "--lang pl,de").people,
        ["Michał Dąbek", "Bożena Śliwa"]
    );

    let from_a_mac = encoded(TEXT, encoding_rs::MACINTOSH);
    assert_eq!(read(from_a_mac, "--encoding macintosh").people, PEOPLE);
}

#[test]
fn text_with_nuls_is_refused_at_their_line() {
    let unmarked = utf_16(TEXT, u16::to_le_bytes);
    assert_has(&refusal(&unmarked, ""), "save the file as UTF-8");
    assert_eq!(read(&unmarked, "--encoding utf-16le").people, PEOPLE);
    assert_has(&refusal("Luc\rEva\rN\0\r", ""), "r.csv:3:2");
}

#[test]
fn a_definition_in_windows_1252_opens() {
    let game = "format = 1\nlike = \"macao\"\n[text.de]\ntitle = \"Würfelspaß – «groß»\"\n";
    let folder = Folder::empty();
    folder.write("g.toml", encoded(game, encoding_rs::WINDOWS_1252));
    assert_has(&folder.ok("show g.toml --lang de"), "Würfelspaß");
}

fn tab(name: &str, rows: &[&[&str]]) -> Worksheet {
    let mut tab = Worksheet::new();
    tab.set_name(name).unwrap();
    for (row, cells) in (0..).zip(rows) {
        tab.write_row(row, 0, cells.iter().copied()).unwrap();
    }
    tab
}

fn xlsx(tabs: impl IntoIterator<Item = Worksheet>) -> Vec<u8> {
    let mut workbook = Workbook::new();
    for tab in tabs {
        workbook.push_worksheet(tab);
    }
    workbook.save_to_buffer().unwrap()
}

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Returns an `.ods` with one tab, whose rows are given as XML.
fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        "<office:document-content><office:body><office:spreadsheet>\
         <table:table table:name=\"Tab\">{rows}</table:table>\
         </office:spreadsheet></office:body></office:document-content>"
    );
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
}

/// Returns the row of an `.ods` that has one text, after so many empty cells.
fn ods_row(empty_cells: usize, text: &str) -> String {
    format!(
        "<table:table-row><table:table-cell table:number-columns-repeated=\"{empty_cells}\"/>\
         <table:table-cell office:value-type=\"string\"><text:p>{text}</text:p></table:table-cell>\
         </table:table-row>"
    )
}

fn empty_ods_rows(count: usize) -> String {
    format!(
        "<table:table-row table:number-rows-repeated=\"{count}\">\
         <table:table-cell table:number-columns-repeated=\"16384\"/></table:table-row>"
    )
}

#[test]
fn numbers_and_dates_of_a_workbook_are_read_as_they_are_shown() {
    let mut members = tab(
        "Members",
        &[&["Name", "Year of birth", "Since"], &["Luc"], &["Luc"]],
    );
    let date = Format::new().set_num_format("dd.mm.yyyy");
    for (row, year) in [(1, 1961), (2, 1994)] {
        let since = ExcelDateTime::from_ymd(year + 20, 3, 1).unwrap();
        members.write(row, 1, year).unwrap();
        members.write_with_format(row, 2, &since, &date).unwrap();
    }

    let workbook = xlsx([members]);
    assert_eq!(read(&workbook, "").people, ["Luc (1961)", "Luc (1994)"]);
    assert_eq!(
        read(&workbook, "--tell-apart since").people[0],
        "Luc (1981-03-01)"
    );
}

#[test]
fn an_xls_and_an_ods_are_read() {
    let xls = std::fs::read(checkout("tests/rosters/club.xls")).unwrap();
    let reading = read(xls, "");
    assert_eq!(
        reading.people,
        ["Niccolò Neri (1961)", "Niccolò Neri (1994)"]
    );
    assert_eq!(reading.left_out, ["2 header"]);

    let rows = [
        empty_ods_rows(2),
        ods_row(1, "Nom"),
        ods_row(1, "Zoé"),
        empty_ods_rows(1_000_000),
    ];
    let reading = read(ods(&rows.concat()), "");
    assert_eq!(reading.people, ["Zoé"]);
    assert_eq!(reading.left_out, ["3 header"]);
}

#[test]
fn of_several_tabs_the_first_visible_one_with_names_is_read() {
    let mut hidden = tab("Former", &[&["Name"], &["Max"]]);
    hidden.set_hidden(true);
    let workbook = xlsx([
        tab("Budget", &[&["Rent"], &["Prizes"]]),
        hidden,
        tab("Adults", &[&["Name"], &["Eva"]]),
        tab("Children", &[&["Name"], &["Luc"]]),
        tab("Empty", &[]),
    ]);

    let reading = read(&workbook, "");
    assert_eq!(reading.people, ["Eva"]);
    assert_has(
        &reading.warnings,
        "`Adults` is read, and not `Budget`, `Children`\n",
    );

    assert_has(
        &read(&workbook, "--encoding utf-8").warnings,
        "does nothing to a workbook",
    );

    let chosen = read(&workbook, "--tab children");
    assert_eq!(chosen.people, ["Luc"]);
    assert_eq!(chosen.warnings, "");
    assert_has(&refusal(&workbook, "--tab Adult"), "did you mean `Adults`?");
}

#[test]
fn a_cell_in_a_far_corner_is_left_out_or_refused() {
    let mut members = tab("Members", &[&["Name"], &["Eva"]]);
    members.write(1_048_575, 16_383, "oops").unwrap();
    let reading = read(xlsx([members]), "");
    assert_eq!(reading.people, ["Eva"]);
    assert_eq!(reading.left_out, ["1 header", "1048576 no-name"]);

    let rows = [
        ods_row(1, "Eva"),
        empty_ods_rows(1_000_000),
        ods_row(90, "oops"),
    ];
    assert_has(&refusal(ods(&rows.concat()), ""), "limit of 3000000 cells");
}

#[test]
fn a_damaged_or_huge_workbook_is_refused_with_its_cause() {
    let whole = xlsx([tab("Members", &[&["Name"], &["Eva"]])]);
    let long_text = "x".repeat(30_000);
    let long_row = [long_text.as_str(); 200];
    let repeated =
        ods_row(1, &long_text).replacen("-row>", "-row table:number-rows-repeated=\"9999\">", 1);
    for (workbook, message) in [
        (whole[..whole.len() / 2].to_vec(), "may be damaged"),
        (b"\xd0\xcf\x11\xe0 and no more".to_vec(), "may be damaged"),
        (
            zipped(&[("word/document.xml", "<a/>")]),
            "another kind of document",
        ),
        (xlsx([tab("Empty", &[])]), "names nobody"),
        (xlsx([tab("Long", &[&long_row])]), "limit of 5 MiB of text"),
        (ods(&repeated), "limit of 64 MiB unpacked"),
    ] {
        assert_has(&refusal(workbook, ""), message);
    }
}
