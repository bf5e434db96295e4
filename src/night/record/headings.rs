//! The words that head the columns of a sheet of results, in several languages.

use crate::people::{self, ColumnKind, words_of};

/// A cell with more bytes than this heads nothing.
const MAX_HEADING_BYTES: usize = 120;

/// What a heading says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    /// Names, or parts of them.
    Names(ColumnKind),
    /// Totals.
    Totals,
    /// Places.
    Places,
    /// The round that each row is about.
    Rounds,
    /// The numbers of tables.
    Tables,
    /// Something else that is no result, such as a running number or a year of birth.
    Aside,
}

// All these words are spelt as `search_key` spells them.

const TABLE_WORDS: &str = "tisch tischnr tischnummer table tavolo tavola";

const ASIDE_WORDS: &str = "sitz sitzplatz seat nr no num nummer numero number id startnummer datum \
    date data alter age eta rangpunkte platzpunkte bemerkung bemerkungen notiz remarqu remarqus \
    note notes comment comments";

const PLACE_WORDS: &str = "platz platze platzierung rang rangs place places classement position \
    posto posti posizione piazzamento rank placing pos";

const TOTAL_WORDS: &str = "total totals totale totali totaux summe gesamt punkte punktzahl \
    gesamtpunkte pkt resultat resultate resultats ergebnis ergebnisse points pts score scores \
    somme punti punteggio risultato risultati somma result results sum siege wins victoires \
    vittorie";

const ROUND_WORDS: &str = "runde spielrunde durchgang round manche tour ronde turno giro r rd";

/// Words that start a row which sums up others.
const SUM_WORDS: &str = "total totals totale totali totaux summe gesamt gesamtsumme gesamtergebnis \
    zwischensumme subtotal somme somma sum anzahl durchschnitt schnitt mittelwert moyenne media \
    average mean grand";

/// What may stand between a number and the word for a round, as in `2nd round`.
const ORDINAL_ENDINGS: &str = "st nd rd th e er re ere eme a o";

/// What the heading of a column says.
#[derive(Clone, Copy, Debug, Default)]
pub struct Heading {
    /// What the column holds, if its words are known.
    pub content: Option<Content>,
    /// The number of the round that the column is for, as in `R2` or `Platz Runde 2`.
    pub round: Option<usize>,
}

impl Heading {
    /// Reads a cell as a heading.
    pub fn of(text: &str) -> Self {
        if text.len() > MAX_HEADING_BYTES {
            return Self::default();
        }
        let round = round_in(text);
        let content = content_of(text).filter(|&found| round.is_none() || found != Content::Rounds);
        Self { content, round }
    }

    /// Returns whether it has a known word.
    pub fn is_known(self) -> bool {
        self.content.is_some() || self.round.is_some()
    }
}

fn content_of(text: &str) -> Option<Content> {
    match people::Heading::of(text).filter(people::Heading::is_literal) {
        Some(heading) if heading.kind.holds_names() => return Some(Content::Names(heading.kind)),
        Some(_) => return Some(Content::Aside),
        None => {}
    }

    let words = words_and_numbers(text);
    let has = |list: &str| words.iter().any(|word| is_among(word, list));
    // `Place points` are what a place earns, and neither a place nor a total.
    let has_place_points = has(PLACE_WORDS) && has(TOTAL_WORDS);
    if has(TABLE_WORDS) {
        Some(Content::Tables)
    } else if has(ASIDE_WORDS) || text == "#" || has_place_points {
        Some(Content::Aside)
    } else if has(PLACE_WORDS) {
        Some(Content::Places)
    } else if has(TOTAL_WORDS) {
        Some(Content::Totals)
    } else if has(ROUND_WORDS) {
        Some(Content::Rounds)
    } else {
        None
    }
}

/// Returns whether a text has no words but those of headings. `Rang` has, but `Paul Rang` has not.
pub fn is_bare_heading(text: &str) -> bool {
    let is_known = |word: &String| {
        let is_ordinal = word.parse::<usize>().is_ok() || is_among(word, ORDINAL_ENDINGS);
        is_ordinal || content_of(word).is_some()
    };
    let is_heading = Heading::of(text).is_known();
    is_heading && (ColumnKind::of(text).is_some() || words_and_numbers(text).iter().all(is_known))
}

/// Returns the number of the round that a text names, as `Runde 2`, `R2` and `2e manche` do.
pub fn round_in(text: &str) -> Option<usize> {
    let words = words_and_numbers(text);
    let mut positions = (0..words.len()).filter(|&at| is_among(&words[at], ROUND_WORDS));
    positions.find_map(|at| number_beside(&words[..at], &words[at + 1..]))
}

/// Returns the number that belongs to a word, given the words before it and those after it.
fn number_beside(before: &[String], after: &[String]) -> Option<usize> {
    let before = match before {
        [rest @ .., ending] if is_among(ending, ORDINAL_ENDINGS) => rest,
        _ => before,
    };
    let ordinal = before.last().and_then(|word| word.parse().ok());
    let cardinal = after.first().and_then(|word| word.parse().ok());

    // A date may stand on either side, as in `2. Runde, 15. Mai` and `15.5. Runde 2`.
    if before.len() == 1 {
        return ordinal.or(cardinal);
    }
    cardinal.or(ordinal)
}

/// Returns the first word of a text, if it is one that starts a sum or a mean.
pub fn sum_word_in(text: &str) -> Option<String> {
    let first = words_of(text).into_iter().next();
    first.filter(|word| is_among(word, SUM_WORDS))
}

/// Returns whether a text has a word for results, as the name of a workbook's tab may.
pub fn names_results(text: &str) -> bool {
    Heading::of(text).content == Some(Content::Totals)
}

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

/// Returns the words of a text, where a number is a word of its own even in `R2`.
fn words_and_numbers(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in text.chars() {
        if c.is_ascii_digit() != spaced.ends_with(|last: char| last.is_ascii_digit()) {
            spaced.push(' ');
        }
        spaced.push(c);
    }
    words_of(&spaced)
}
