//! One game in the booklet: its facts, its figures, and its words in each language.

use serde::Serialize;

use super::game_text::GameText;
use super::odds::{self, OddsChart};
use super::tip::TipEntry;
use crate::catalogue::marks::MarkRun;
use crate::catalogue::{Catalogue, Game};
use crate::definition::Family;
use crate::diagnostic::Result;
use crate::document::board::position::Placement;
use crate::document::board::shape::Drawing;
use crate::document::board::{self, BoardPlan, Palette};
use crate::document::figure::ExampleFigure;
use crate::document::head;
use crate::study::BookletStudy;
use crate::text::{Lang, Texts};

/// All that the booklet says about one game. `D` is the form of its board diagrams.
#[derive(Serialize)]
pub struct GameEntry<D = Drawing> {
    /// The game's id.
    pub id: String,
    /// The id of the variant that the rules are told for, if the game has variants.
    variant: Option<String>,
    /// The kind of game, which decides its chapter.
    pub(super) family: Family,
    /// The die or pictogram that stands for the game.
    pub(super) emblem: MarkRun,
    /// The number of players without words, such as "2", "2–4" or "2+".
    players: String,
    /// The fewest players that the game takes.
    min_players: usize,
    /// The most players that the game takes.
    max_players: usize,
    /// The number of dice that the smallest table needs.
    dice: usize,
    /// The number of dice that all at a table use.
    pub(super) shared_dice: usize,
    /// The number of dice that each player has besides.
    pub(super) dice_each: usize,
    /// How long a game takes at its usual table, if that is known.
    minutes: Option<u32>,
    /// The number of players that the minutes are for, unless they hold for any number.
    minutes_for: Option<usize>,
    /// What decides the game, if that is known: 1 is luck, 2 is luck and skill, and 3 is skill.
    skill: Option<u8>,
    /// The age from which children can play, if the definition gives one.
    age: Option<u32>,
    /// Whether the game is played for stakes.
    stakes: bool,
    /// The game's designer, if the definition names one.
    pub(super) credit: Option<String>,
    /// Where its rules were looked up.
    pub(super) sources: Vec<String>,
    /// The game's words in each language of the booklet.
    pub texts: Vec<GameText>,
    /// The board as play begins, if the game has one.
    pub setup: Option<D>,
    /// Whether the first diagram of the first example shows that too, so that it needs no other.
    example_shows_setup: bool,
    /// The figure of each example. Each of `texts` has their captions, in the same order.
    pub examples: Vec<ExampleFigure<D>>,
    /// The tip, if the game has one. Each of `texts` has its words.
    pub tip: Option<TipEntry>,
    /// The tip's chart for the templates of release 1, if they can draw it.
    pub charts: Vec<OddsChart>,
}

impl GameEntry {
    /// Makes the entry of a game that has been studied, with its words in each of `langs`.
    pub fn new(
        catalogue: &Catalogue,
        study: &BookletStudy,
        langs: &[Lang],
        palette: Palette,
    ) -> Result<Self> {
        let game = &study.game;
        let definition = &game.definition;
        let texts: Vec<Texts> = langs
            .iter()
            .map(|lang| game.texts(lang))
            .collect::<Result<_>>()?;
        let variants = variants_to_tell(catalogue, game)?;

        let game_texts = texts
            .iter()
            .map(|texts| GameText::new(study, &variants, texts))
            .collect::<Result<_>>()?;
        let examples = study
            .examples
            .iter()
            .map(|example| ExampleFigure::new(example, &texts[0], palette))
            .collect::<Result<Vec<_>>>()?;
        let setup = setup_diagram(study, palette);
        let example_shows_setup = setup
            .as_ref()
            .is_some_and(|setup| example_shows(setup, study, &examples));
        let tip = study.tip.as_ref().filter(|tip| texts[0].has(&tip.message));
        let charts = Vec::from_iter(tip.and_then(|tip| odds::chart(tip, &texts)));

        Ok(Self {
            id: game.id.clone(),
            variant: game.variant.clone(),
            family: definition.family,
            emblem: head::usual_emblem(game),
            players: head::player_range(game),
            min_players: definition.players.min,
            max_players: definition.players.max,
            dice: game.dice_count(definition.players.min),
            shared_dice: game.dice().shared,
            dice_each: game.dice().each,
            minutes: study.minutes,
            minutes_for: head::minutes_for(game, game.usual_table()),
            skill: study.skill,
            age: definition.age,
            stakes: definition.stakes,
            credit: definition.credit.clone(),
            sources: definition.sources.clone(),
            texts: game_texts,
            setup,
            example_shows_setup,
            examples,
            tip: tip.map(|tip| TipEntry {
                chart: tip.chart.clone(),
            }),
            charts,
        })
    }
}

impl<D> GameEntry<D> {
    /// Returns whether this is the entry of that game, in that variant.
    pub(super) fn is_of(&self, game: &Game) -> bool {
        self.id == game.id && self.variant == game.variant
    }

    /// Returns the same entry with each diagram turned into another form.
    pub(super) fn map_diagrams<E>(self, convert: impl Fn(D) -> E) -> GameEntry<E> {
        let examples = self.examples.into_iter();
        GameEntry {
            id: self.id,
            variant: self.variant,
            family: self.family,
            emblem: self.emblem,
            players: self.players,
            min_players: self.min_players,
            max_players: self.max_players,
            dice: self.dice,
            shared_dice: self.shared_dice,
            dice_each: self.dice_each,
            minutes: self.minutes,
            minutes_for: self.minutes_for,
            skill: self.skill,
            age: self.age,
            stakes: self.stakes,
            credit: self.credit,
            sources: self.sources,
            texts: self.texts,
            setup: self.setup.map(&convert),
            example_shows_setup: self.example_shows_setup,
            examples: examples
                .map(|example| example.map_diagrams(&convert))
                .collect(),
            tip: self.tip,
            charts: self.charts,
        }
    }
}

/// Returns the variants whose notes follow the rules, under the game's house rules.
///
/// The first variant stands for the whole game, and mentions them all. Another stands for itself.
fn variants_to_tell(catalogue: &Catalogue, game: &Game) -> Result<Vec<Game>> {
    if game.definition.variants.is_empty() || !game.is_first_variant() {
        return Ok(Vec::new());
    }
    catalogue.variants(game)
}

/// Draws the board as play begins, if the game has one on which there is anything to set up.
fn setup_diagram(study: &BookletStudy, palette: Palette) -> Option<Drawing> {
    let plan = BoardPlan::for_diagrams(study.game.board()?, palette);
    let pieces = board::game::placements(&study.game, &study.opening);
    needs_setting_up(&pieces).then(|| board::diagram::position(&plan, &pieces))
}

/// Returns whether pieces have places of their own. They don't if all wait, or share one start.
fn needs_setting_up(pieces: &[Placement]) -> bool {
    match pieces {
        [] => false,
        [only] => only.point.is_some(),
        [first, others @ ..] => others.iter().any(|other| other.point != first.point),
    }
}

/// Returns whether the first example starts as play does, and is drawn on all of the `setup`.
fn example_shows(
    setup: &Drawing,
    study: &BookletStudy,
    figures: &[ExampleFigure<Drawing>],
) -> bool {
    let Some((example, figure)) = study.examples.first().zip(figures.first()) else {
        return false;
    };
    let start = example.record.positions.first();
    let starts_alike = start.is_some_and(|start| start.pieces.values().eq(&study.opening));

    let diagram = figure.turns.first();
    let is_whole = diagram.is_some_and(|diagram| diagram.frame.size == setup.frame.size);
    // A figure that the game declares may leave out the first actions, or most of the board.
    starts_alike && is_whole && example.figure.is_none()
}
