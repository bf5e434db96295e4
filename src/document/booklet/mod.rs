//! The rule booklet. Whatever has words comes as a list, with an item for each of the booklet's languages.

mod entry;
mod front;
mod index;
mod ledger;
mod odds_box;

use rayon::prelude::*;
use serde::Serialize;

use super::board::Palette;
use super::board::shape::Drawing;
use crate::catalogue::Catalogue;
use crate::catalogue::marks::Run;
use crate::definition::Family;
use crate::diagnostic::Result;
use crate::study::BookletStudy;
use crate::text::{Arg, Lang, Texts};
pub use entry::Entry;
use front::Front;
use index::Letter;

/// The whole booklet. `D` is the form of its board diagrams: drawings, until `render` makes SVG of them.
#[derive(Serialize)]
pub struct Booklet<D = Drawing> {
    /// What belongs to no game, in each language.
    pub languages: Vec<Front>,
    /// A path in the project.
    pub logo: Option<String>,
    chapters: Vec<Chapter>,
    pub games: Vec<Entry<D>>,
    index: Vec<Letter>,
}

#[derive(Serialize)]
struct Chapter {
    titles: Vec<String>,
    emblem: Run,
    /// Indexes into the booklet's games.
    games: Vec<usize>,
}

/// Words, and the language that they really are in, which differs where a translation is missing.
#[derive(Clone, Serialize)]
pub struct Passage {
    lang: Lang,
    /// A word or two before the text, such as a variant's name.
    lead: Option<String>,
    pub text: String,
}

#[derive(Serialize)]
pub struct Section {
    pub head: String,
    pub paragraphs: Vec<Passage>,
}

/// The order of the games in a booklet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameOrder {
    /// They stay in the order in which they were named.
    AsGiven,
    /// They go by chapter, and within a chapter by title.
    ByChapter,
}

impl Passage {
    fn new(texts: &Texts, text: String) -> Self {
        Self {
            lang: texts.lang().clone(),
            lead: None,
            text,
        }
    }

    /// A message on one line.
    fn of(texts: &Texts, id: &str, args: &[(&str, Arg)]) -> Self {
        let lang = texts.lang_of(id).unwrap_or(texts.lang()).clone();
        Self {
            lang,
            lead: None,
            text: texts.paragraphs(id, args).join(" "),
        }
    }

    /// The paragraphs of a message. Its `.title`, if `led`, stands before the first.
    fn all(texts: &Texts, id: &str, led: bool) -> Vec<Self> {
        let lang = texts.lang_of(id).unwrap_or(texts.lang());
        let title = format!("{id}.title");
        let mut lead = (led && texts.has(&title))
            .then(|| texts.format("booklet-lead", &[("lead", texts.get(&title).into())]));
        texts
            .paragraphs(id, &[])
            .into_iter()
            .map(|text| Self {
                lang: lang.clone(),
                lead: lead.take(),
                text,
            })
            .collect()
    }
}

impl<D: Send> Booklet<D> {
    /// Returns the same booklet with each diagram turned into another form, on all cores.
    pub fn map_diagrams<E: Send>(self, convert: impl Fn(D) -> E + Sync) -> Booklet<E> {
        let games = self.games.into_par_iter();
        Booklet {
            languages: self.languages,
            logo: self.logo,
            chapters: self.chapters,
            games: games.map(|game| game.map_diagrams(&convert)).collect(),
            index: self.index,
        }
    }
}

impl Booklet {
    /// Makes the booklet of these games, in these languages.
    pub fn new(
        catalogue: &Catalogue,
        studies: &[BookletStudy],
        langs: &[Lang],
        order: GameOrder,
        palette: Palette,
    ) -> Result<Self> {
        let texts = catalogue.locales.texts_in(langs)?;
        // Collected whole, so that the first error is the same however threads run.
        let games: Vec<Result<Entry>> = studies
            .par_iter()
            .map(|study| Entry::new(catalogue, study, langs, palette))
            .collect();
        let mut games = games.into_iter().collect::<Result<Vec<_>>>()?;
        if order == GameOrder::ByChapter {
            games.sort_by_cached_key(|game| {
                (
                    chapter_of(game),
                    index::sort_key(&game.texts[0].title, &texts[0]),
                )
            });
        }
        Ok(Self {
            languages: texts
                .iter()
                .map(|texts| Front::new(catalogue, &games, texts))
                .collect::<Result<_>>()?,
            logo: front::logo(catalogue)?,
            chapters: chapters(&games, &texts),
            index: index::letters(&games, &texts),
            games,
        })
    }
}

/// The family and, among dice games, the number of dice. Four stands for more, too.
fn chapter_of(game: &Entry) -> (Family, usize) {
    (
        game.family,
        if game.family == Family::Dice {
            game.dice.min(4)
        } else {
            0
        },
    )
}

/// An order that keeps coming back to a chapter gets a single one.
fn chapters(games: &[Entry], texts: &[Texts]) -> Vec<Chapter> {
    let all: Vec<usize> = (0..games.len()).collect();
    let runs: Vec<&[usize]> = all
        .chunk_by(|a, b| chapter_of(&games[*a]) == chapter_of(&games[*b]))
        .collect();
    let kinds: std::collections::BTreeSet<_> = games.iter().map(chapter_of).collect();
    let chapter = |members: &[usize], id: &str| {
        let (first, dice) = (&games[members[0]], chapter_of(&games[members[0]]).1);
        let titles = texts
            .iter()
            .map(|texts| texts.format(id, &[("dice", dice.into())]))
            .collect();
        Chapter {
            titles,
            emblem: if dice > 0 {
                Run::Die(dice as i64)
            } else {
                first.emblem.clone()
            },
            games: members.to_vec(),
        }
    };
    if runs.len() > kinds.len() {
        return vec![Chapter {
            emblem: Run::Icon("pawn".into()),
            ..chapter(&all, "chapter-all")
        }];
    }
    runs.into_iter()
        .map(|run| {
            chapter(
                run,
                &format!("chapter-{:?}", games[run[0]].family).to_lowercase(),
            )
        })
        .collect()
}
