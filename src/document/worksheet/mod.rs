//! A worksheet for a lesson on chance, in one language: a pupil's page, and one for the class.

mod lesson;
mod pooling;
mod pupil;
mod rules;
mod wording;

use serde::Serialize;

use super::head::Head;
use crate::catalogue::Game;
use crate::catalogue::marks::Marks;
use crate::diagnostic::Result;
use crate::study::DiceSum;
use crate::text::{Lang, Texts};
pub use lesson::Lesson;
use pooling::PoolingPage;
use pupil::PupilPage;
use rules::PupilRules;
use wording::Wording;

/// The template that lays a worksheet out.
pub const TEMPLATE: &str = "worksheet.typ";

/// The faces of an ordinary die, which is drawn with pips and needs no description.
const ORDINARY_FACES: u32 = 6;

/// An emblem has room for so many dice.
const MAX_EMBLEM_DICE: usize = 3;

/// What a worksheet is about.
#[derive(Debug)]
pub enum Subject {
    /// The sum of some dice.
    Dice(DiceSum),
    /// The score of a game.
    Game(Box<Game>),
}

impl Subject {
    /// Returns the name that the command takes for it.
    pub fn name(&self) -> String {
        match self {
            Self::Dice(dice) => dice.to_string(),
            Self::Game(game) => game.name(),
        }
    }
}

/// Both pages of a worksheet.
#[derive(Serialize)]
pub struct Worksheet {
    lang: Lang,
    #[serde(flatten)]
    head: WorksheetHead,
    /// The words at the foot of each page.
    foot: String,
    /// The scores, which head the columns.
    scores: Vec<String>,
    pupil: PupilPage,
    pooling: PoolingPage,
}

/// What tells a pupil what the page is about.
#[derive(Serialize)]
struct WorksheetHead {
    emblem: Emblem,
    title: String,
    /// The line that says what to fetch.
    needs: String,
    /// The subject in a few words, such as "2 dice".
    topic: String,
    rules: Option<PupilRules>,
}

/// The picture beside the title.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Emblem {
    /// Dice that show these faces. Those that are not ordinary have numbers for pips.
    Dice { faces: Vec<u32>, has_pips: bool },
    /// A game's own emblem.
    Marks(Marks),
}

impl Worksheet {
    /// Makes the worksheet for a class of so many. For a game, `texts` must be the game's.
    pub fn new(subject: &Subject, lesson: &Lesson, pupils: usize, texts: &Texts) -> Result<Self> {
        let wording = Wording::new(texts, subject, lesson);
        let head = match subject {
            Subject::Dice(dice) => WorksheetHead::of_dice(*dice, &wording),
            Subject::Game(game) => WorksheetHead::of_game(game, lesson, texts)?,
        };
        let chances = lesson.experiment.chances.iter();
        Ok(Self {
            lang: texts.lang().clone(),
            foot: wording.line("foot", &[("topic", head.topic.as_str().into())]),
            head,
            scores: chances.map(|(score, _)| wording.score(*score)).collect(),
            pupil: PupilPage::new(subject, lesson, &wording),
            pooling: PoolingPage::new(lesson, pupils, &wording),
        })
    }
}

impl WorksheetHead {
    fn of_dice(dice: DiceSum, wording: &Wording<'_>) -> Self {
        let has_pips = dice.faces == ORDINARY_FACES;
        let mut topic = wording.line("dice", &[("count", i64::from(dice.count).into())]);
        if !has_pips {
            let faces = i64::from(dice.faces).into();
            topic = wording.line("dice-faces", &[("dice", topic.into()), ("faces", faces)]);
        }

        // A die with numbers shows its highest, which tells what kind of die it is.
        let highest = if has_pips { dice.faces - 1 } else { dice.faces };
        let shown = MAX_EMBLEM_DICE.min(dice.count as usize);
        let faces = (1..=highest).rev().cycle().take(shown).collect();
        Self {
            emblem: Emblem::Dice { faces, has_pips },
            title: wording.line("title", &[]),
            needs: wording.line("needs-dice", &[("dice", topic.as_str().into())]),
            topic,
            rules: None,
        }
    }

    fn of_game(game: &Game, lesson: &Lesson, texts: &Texts) -> Result<Self> {
        let mut head = Head::new(game, std::slice::from_ref(texts), None)?;
        let title = head.texts.remove(0).title;
        Ok(Self {
            emblem: Emblem::Marks(head.emblem),
            topic: title.clone(),
            title,
            needs: rules::needs(game, &lesson.experiment, texts)?,
            rules: Some(PupilRules::new(game, &lesson.experiment, texts)?),
        })
    }
}
