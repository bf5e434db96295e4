//! The heads, tags and single words of an evening's own pages.

use indexmap::IndexMap;

use super::choice::ResultsKept;
use crate::catalogue::marks::MarkRun;
use crate::definition::{Keyword, RankedBy};
use crate::document::head::{Head, HeadText, in_each_language, minutes_label};
use crate::night::{Occasion, ProgrammeItem};
use crate::text::Texts;

/// The messages `night-<word>` that templates may use.
const WORDS: [&str; 25] = [
    "bring",
    "round",
    "table",
    "plays",
    "luck",
    "skill",
    "place",
    "points",
    "total",
    "ranking",
    "name",
    "rank",
    "starter",
    "bye",
    "result",
    "won",
    "lost",
    "wins",
    "seconds",
    "shared",
    "only-winner",
    "only-loser",
    "others",
    "tie",
    "absent",
];

/// Some words in each language, by a name that is the same in all.
pub type Words = IndexMap<&'static str, Vec<String>>;

/// Returns each of [`WORDS`] in each language.
pub fn template_words(texts: &[Texts]) -> Words {
    WORDS
        .into_iter()
        .map(|word| (word, in_each_language(texts, &format!("night-{word}"))))
        .collect()
}

/// Returns the heads of the pages that are about all tables, by the names of the pages.
pub fn page_heads(
    occasion: &Occasion,
    people: usize,
    minutes: usize,
    texts: &[Texts],
) -> IndexMap<&'static str, Head> {
    let emblems = [
        ("programme", MarkRun::Die(5)),
        ("seating", MarkRun::Icon("pawn".into())),
        ("directory", MarkRun::Icon("pawn".into())),
        ("standings", MarkRun::Icon("crown".into())),
    ];

    let mut heads = IndexMap::new();
    for (page, emblem) in emblems {
        let head = Head {
            emblem: vec![emblem],
            players: people.to_string(),
            minutes: Some(minutes_label(minutes)),
            minutes_for: None,
            texts: texts.iter().map(|texts| head_text(texts, page)).collect(),
            house_rule: None,
        };
        heads.insert(page, head);
    }
    if let Some(title) = &occasion.title {
        heads["programme"].retitle(title);
    }
    heads
}

/// Adds a line to the head of the seating plan that says how it shows teams, and how they sit.
pub fn explain_teams(seating: &mut Head, texts: &[Texts]) {
    for (language, texts) in seating.texts.iter_mut().zip(texts) {
        language.reminder.push(texts.get("night-teams"));
    }
}

fn head_text(texts: &Texts, page: &str) -> HeadText {
    HeadText {
        lang: texts.lang().clone(),
        title: texts.get(&format!("night-{page}")),
        reminder: texts.lines(&format!("night-{page}.reminder")),
    }
}

/// Says in each language how the games of a round make one result, and who is first by it.
pub fn result_rule(item: &ProgrammeItem, texts: &[Texts]) -> Vec<String> {
    let id = format!("night-result-{}", item.ranked_by.name());
    let args = [("plays", item.plays.into())];
    let rule = |texts: &Texts| texts.paragraphs(&id, &args).join(" ");
    texts.iter().map(rule).collect()
}

/// Returns the names of the [`WORDS`] that stand over the boxes of a result slip.
///
/// The key to the standings goes by places, so a count of several games has a place beside it.
pub fn result_boxes(item: &ProgrammeItem) -> &'static [&'static str] {
    match item.ranked_by {
        RankedBy::Highest | RankedBy::Lowest => &["total", "place"],
        RankedBy::Wins if item.plays > 1 => &["won", "place"],
        RankedBy::Losses if item.plays > 1 => &["lost", "place"],
        RankedBy::Wins => &["won"],
        RankedBy::Losses => &["lost"],
        RankedBy::Places => &["place"],
        RankedBy::Nothing => &[],
    }
}

/// Says in each language who ranks first among those with equal points.
///
/// Only the program can tell how good the scores were, so on paper the rank is shared sooner.
pub fn tie_rule(results: ResultsKept, texts: &[Texts]) -> Vec<String> {
    let id = match results {
        ResultsKept::OnPaper => "night-tie-on-paper",
        ResultsKept::InFile => "night-tie-in-file",
    };
    in_each_language(texts, id)
}

/// Returns the words that name a table, such as "Table 3".
pub fn table_tag(texts: &Texts, number: usize) -> String {
    texts.format("night-table-number", &[("number", number.into())])
}

/// Returns the words that name one round or several, such as "Round 2" or "Rounds 1 and 3".
pub fn rounds_tag(texts: &Texts, numbers: &[usize]) -> String {
    if let [number] = numbers {
        return texts.format("night-round-number", &[("number", (*number).into())]);
    }
    let numbers: Vec<String> = numbers.iter().map(usize::to_string).collect();
    let args = [("numbers", texts.list(&numbers).into())];
    texts.format("night-round-numbers", &args)
}
