//! Reads the little markup that a rule text may have: lists, tables and dice.
//!
//! Whatever is not clearly markup stays text, so reading never fails. A single line that starts
//! with a dash is a wrapped sentence, and `[7]` is no die.

use serde::Serialize;

/// An item of a list starts with this.
const ITEM_MARK: &str = "- ";

/// A row of a table starts with this, and has it between its cells.
const CELL_MARK: char = '|';

/// Fewer lines than this make no list and no table.
const LEAST_LINES: usize = 2;

/// A part of a text that starts on a new line.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Block {
    /// Running text.
    Paragraph(Phrase),
    /// The items of a list.
    List(Vec<Phrase>),
    /// A table, all of whose rows have the same number of cells.
    Table {
        /// The heads of the columns, if it has any.
        head: Option<Vec<Phrase>>,
        /// The rows under them.
        rows: Vec<Vec<Phrase>>,
    },
}

/// Words with dice among them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Phrase {
    /// The words as they were written, with `[5]` for a die.
    text: String,
    /// The same words, taken apart at the dice.
    runs: Vec<PhraseRun>,
}

/// A stretch of a phrase that is all set in one way.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum PhraseRun {
    Text(String),
    Die(u8),
}

impl Block {
    /// Returns the blocks of a message. A blank line ends a block.
    pub(super) fn read_all(message: &str) -> Vec<Self> {
        let mut blocks = Vec::new();
        for paragraph in message.split("\n\n").map(str::trim) {
            let lines: Vec<&str> = paragraph.lines().collect();
            read_lines(&lines, &mut blocks);
        }
        blocks
    }

    /// Returns whether it is a paragraph without dice, which its plain text says in full.
    pub fn is_plain(&self) -> bool {
        matches!(self, Self::Paragraph(phrase) if !phrase.has_dice())
    }

    /// Returns it as one line of text, for templates that know no markup.
    pub fn plain_text(&self) -> String {
        match self {
            Self::Paragraph(phrase) => phrase.text.clone(),
            Self::List(items) => format!("–\u{a0}{}", joined(items, " –\u{a0}")),
            Self::Table { head, rows } => {
                let all_rows = head.iter().chain(rows);
                let lines: Vec<String> = all_rows.map(|row| joined(row, " – ")).collect();
                lines.join("; ")
            }
        }
    }
}

impl Phrase {
    fn read(text: &str) -> Self {
        let mut runs = Vec::new();
        let mut rest = text;
        while let Some((before, face, after)) = split_at_die(rest) {
            if !before.is_empty() {
                runs.push(PhraseRun::Text(before.to_owned()));
            }
            runs.push(PhraseRun::Die(face));
            rest = after;
        }
        if !rest.is_empty() {
            runs.push(PhraseRun::Text(rest.to_owned()));
        }
        Self {
            text: text.to_owned(),
            runs,
        }
    }

    fn has_dice(&self) -> bool {
        self.runs.iter().any(|run| matches!(run, PhraseRun::Die(_)))
    }
}

/// Returns the text before the first die, its face, and the text after it.
fn split_at_die(text: &str) -> Option<(&str, u8, &str)> {
    const DIE_LENGTH: usize = "[5]".len();
    let mut windows = text.as_bytes().windows(DIE_LENGTH);
    let start = windows.position(|bytes| matches!(bytes, [b'[', b'1'..=b'6', b']']))?;
    let face = text.as_bytes()[start + 1] - b'0';
    Some((&text[..start], face, &text[start + DIE_LENGTH..]))
}

/// Joins the texts of the phrases that are not empty.
fn joined(phrases: &[Phrase], separator: &str) -> String {
    let texts = phrases.iter().map(|phrase| phrase.text.as_str());
    let texts: Vec<&str> = texts.filter(|text| !text.is_empty()).collect();
    texts.join(separator)
}

/// Adds the blocks of some lines that have no blank one between them.
fn read_lines(lines: &[&str], blocks: &mut Vec<Block>) {
    let mut text_lines = Vec::new();
    for group in lines.chunk_by(|above, below| is_row(above) == is_row(below)) {
        if is_row(group[0]) && group.len() >= LEAST_LINES {
            read_text(&text_lines, blocks);
            text_lines.clear();
            blocks.push(read_table(group));
        } else {
            text_lines.extend(group);
        }
    }
    read_text(&text_lines, blocks);
}

/// Adds a paragraph, a list, or a paragraph and then a list.
fn read_text(lines: &[&str], blocks: &mut Vec<Block>) {
    let item_count = lines.iter().filter(|line| is_item(line)).count();
    let list_start = match lines.iter().position(|line| is_item(line)) {
        Some(first) if item_count >= LEAST_LINES => first,
        _ => lines.len(),
    };

    let (paragraph, list) = lines.split_at(list_start);
    if !paragraph.is_empty() {
        blocks.push(Block::Paragraph(Phrase::read(&paragraph.join(" "))));
    }
    if !list.is_empty() {
        let items = list.chunk_by(|_, below| !is_item(below));
        blocks.push(Block::List(items.map(read_item).collect()));
    }
}

/// Reads an item from its first line and those on which it goes on.
fn read_item(lines: &[&str]) -> Phrase {
    let lines: Vec<&str> = lines.iter().map(|line| line.trim()).collect();
    let item = lines.join(" ");
    let words = item.strip_prefix(ITEM_MARK).unwrap_or(&item);
    Phrase::read(words.trim_start())
}

/// Reads a table. Its first row has the heads of the columns if a line of dashes is under it.
fn read_table(lines: &[&str]) -> Block {
    let written = lines.iter().filter(|line| !is_underline(line));
    let mut rows: Vec<Vec<Phrase>> = written.map(|line| read_row(line)).collect();
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    if columns == 0 {
        return Block::Paragraph(Phrase::read(&lines.join(" ")));
    }
    for row in &mut rows {
        row.resize(columns, Phrase::default());
    }

    let has_head = is_underline(lines[1]) && rows.len() > 1;
    let head = if has_head { Some(rows.remove(0)) } else { None };
    Block::Table { head, rows }
}

fn read_row(line: &str) -> Vec<Phrase> {
    let cells = line.trim().split_terminator(CELL_MARK).skip(1);
    cells.map(|cell| Phrase::read(cell.trim())).collect()
}

fn is_item(line: &str) -> bool {
    line.trim_start().starts_with(ITEM_MARK)
}

fn is_row(line: &str) -> bool {
    line.trim_start().starts_with(CELL_MARK)
}

/// Returns whether a row is one such as `|---|---|`.
fn is_underline(line: &str) -> bool {
    line.contains("--") && line.chars().all(|c| matches!(c, CELL_MARK | '-' | ' '))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn phrases(texts: &[&str]) -> Vec<Phrase> {
        texts.iter().copied().map(Phrase::read).collect()
    }

    fn paragraph(text: &str) -> Block {
        Block::Paragraph(Phrase::read(text))
    }

    #[test]
    fn what_is_not_clearly_markup_stays_text() {
        for text in [
            "Throw\n- if you dare - again.",
            "a\n| b",
            "[7] [x] [12] [",
            "|\n|",
        ] {
            let blocks = Block::read_all(text);
            assert_eq!(blocks, [paragraph(&text.replace('\n', " "))]);
            assert!(blocks[0].is_plain(), "{text}");
        }
        assert!(Block::read_all(" \n\n").is_empty());
    }

    #[test]
    fn dice_are_taken_out_of_the_words() {
        let expected = [
            PhraseRun::Die(6),
            PhraseRun::Die(1),
            PhraseRun::Text(" zählt [".into()),
            PhraseRun::Die(2),
        ];
        assert_eq!(Phrase::read("[6][1] zählt [[2]").runs, expected);
    }

    #[test]
    fn a_list_runs_to_the_next_blank_line() {
        let blocks = Block::read_all("Either:\n- stop\n- throw\n  again\n\nThen pass.");
        let list = Block::List(phrases(&["stop", "throw again"]));
        assert_eq!(list.plain_text(), "–\u{a0}stop –\u{a0}throw again");
        assert_eq!(
            blocks,
            [paragraph("Either:"), list, paragraph("Then pass.")]
        );
    }

    #[test]
    fn a_table_has_even_rows_and_may_have_a_head() {
        let blocks =
            Block::read_all("Worth:\n| die | points |\n|---|---|\n| [1] | 100\n| [2]\nSo.");
        let table = Block::Table {
            head: Some(phrases(&["die", "points"])),
            rows: vec![phrases(&["[1]", "100"]), phrases(&["[2]", ""])],
        };
        assert_eq!(table.plain_text(), "die – points; [1] – 100; [2]");
        assert_eq!(blocks, [paragraph("Worth:"), table, paragraph("So.")]);
    }
}
