//! One game in the booklet.

use serde::Serialize;

use super::ledger::Ledger;
use super::{Passage, Section, odds_box};
use crate::catalogue::marks::Run;
use crate::catalogue::{Catalogue, EquipmentKind, Game};
use crate::definition::{Equipment, Family, Teams};
use crate::diagnostic::Result;
use crate::document::board::shape::Drawing;
use crate::document::board::{self, Palette, Plan};
use crate::document::head::{self, HeadText};
use crate::study::BookletStudy;
use crate::study::odds_box::BoxChart;
use crate::study::{Narrator, WorkedExample};
use crate::text::{Lang, Texts};

#[derive(Serialize)]
pub struct Entry<D = Drawing> {
    pub id: String,
    variant: Option<String>,
    pub(super) family: Family,
    pub(super) emblem: Run,
    /// "2", "2–4" or "2+".
    players: String,
    min_players: usize,
    max_players: usize,
    /// At the smallest table.
    pub(super) dice: usize,
    minutes: Option<u32>,
    /// 1 is luck, 2 luck and skill, 3 skill.
    skill: Option<u8>,
    age: Option<u32>,
    stakes: bool,
    pub(super) credit: Option<String>,
    pub texts: Vec<Text>,
    pub setup: Option<D>,
    pub examples: Vec<Example<D>>,
    pub charts: Vec<BoxChart>,
}

/// A game in one language.
#[derive(Serialize)]
pub struct Text {
    /// Another than the booklet's, if the game is not written in that.
    pub(super) lang: Lang,
    pub title: String,
    facts: Facts,
    house_rule: Option<String>,
    pub sections: Vec<Section>,
    examples: Vec<Telling>,
    /// One for each chart, and then what has no chart.
    odds: Vec<Passage>,
}

/// The fact strip in words.
#[derive(Serialize)]
struct Facts {
    players: String,
    dice: Option<String>,
    minutes: Option<String>,
    age: Option<String>,
    skill: Option<String>,
    /// All that is needed beside ordinary dice.
    equipment: Option<String>,
}

#[derive(Serialize)]
pub struct Example<D> {
    pub ledger: Ledger,
    /// On a board, one for each step of the ledger.
    pub turns: Vec<D>,
}

#[derive(Serialize)]
struct Telling {
    caption: Passage,
    /// Turn by turn, for those who cannot see the figure.
    told: Vec<String>,
}

impl Entry {
    pub fn new(
        catalogue: &Catalogue,
        study: &BookletStudy,
        langs: &[Lang],
        palette: Palette,
    ) -> Result<Self> {
        let (game, definition) = (&study.game, &study.game.definition);
        let texts = langs
            .iter()
            .map(|lang| game.texts(lang))
            .collect::<Result<Vec<_>>>()?;
        let variants = variants(catalogue, game)?;
        let example = |worked: &WorkedExample| {
            let narrator = Narrator::new(&worked.game, &texts[0], &worked.record.seating, &[]);
            let turns = turn_diagrams(worked, palette);
            Ok(Example {
                ledger: Ledger::new(worked, narrator.names(), !turns.is_empty())?,
                turns,
            })
        };
        Ok(Self {
            id: game.id.clone(),
            variant: game.variant.clone(),
            family: definition.family,
            emblem: head::usual_emblem(game),
            players: head::table_range(game),
            min_players: definition.players.min,
            max_players: definition.players.max,
            dice: game.dice(definition.players.min),
            minutes: study.minutes,
            skill: study.skill,
            age: definition.age,
            stakes: definition.stakes,
            credit: definition.credit.clone(),
            texts: texts
                .iter()
                .map(|texts| Text::new(study, &variants, texts))
                .collect::<Result<_>>()?,
            setup: setup_diagram(study, palette),
            examples: study.examples.iter().map(example).collect::<Result<_>>()?,
            charts: study
                .odds_box
                .iter()
                .flat_map(|odds| odds.charts())
                .collect(),
        })
    }
}

/// The variants to tell of, under the game's house rules: all, or the one that was asked for.
fn variants(catalogue: &Catalogue, game: &Game) -> Result<Vec<Game>> {
    if game.definition.variants.is_empty() || !game.is_first_variant() {
        return Ok(vec![game.clone()]);
    }
    catalogue.variants(game)
}

impl<D> Entry<D> {
    /// Returns the same entry with each diagram turned into another form.
    pub(super) fn map_diagrams<E>(self, convert: impl Fn(D) -> E) -> Entry<E> {
        let examples = self.examples.into_iter().map(|example| Example {
            ledger: example.ledger,
            turns: example.turns.into_iter().map(&convert).collect(),
        });
        Entry {
            id: self.id,
            variant: self.variant,
            family: self.family,
            emblem: self.emblem,
            players: self.players,
            min_players: self.min_players,
            max_players: self.max_players,
            dice: self.dice,
            minutes: self.minutes,
            skill: self.skill,
            age: self.age,
            stakes: self.stakes,
            credit: self.credit,
            texts: self.texts,
            setup: self.setup.map(&convert),
            examples: examples.collect(),
            charts: self.charts,
        }
    }
}

/// Draws the board as play begins, if the game has one.
fn setup_diagram(study: &BookletStudy, palette: Palette) -> Option<Drawing> {
    let plan = Plan::new(study.game.board()?, palette, &[]);
    let pieces = board::game::standing(&study.game, &study.opening);
    Some(board::diagram::position(&plan, &pieces))
}

/// Draws each turn of an example in which anything happened, if the game has a board.
fn turn_diagrams(example: &WorkedExample, palette: Palette) -> Vec<Drawing> {
    let Some(game_board) = example.game.board() else {
        return Vec::new();
    };
    let plan = Plan::new(game_board, palette, &[]);
    let turns = board::game::turns(&example.game, &example.record);
    board::diagram::turns(&plan, &turns)
}

impl Text {
    fn new(study: &BookletStudy, variants: &[Game], texts: &Texts) -> Result<Self> {
        let game = &study.game;
        let part = |id: &String| Section {
            head: head::part_title(texts, id),
            paragraphs: Passage::all(texts, id, false),
        };
        let mut sections: Vec<Section> = game.parts()?.iter().map(part).collect();
        let mut paragraphs = Vec::new();
        for variant in variants {
            if let Some(id) = variant
                .variant
                .as_ref()
                .map(|id| format!("variant-{id}"))
                .filter(|id| texts.has(id))
            {
                paragraphs.extend(Passage::all(&variant.texts(texts.lang())?, &id, true));
            }
        }
        if !paragraphs.is_empty() {
            let count = paragraphs
                .iter()
                .filter(|paragraph| paragraph.lead.is_some())
                .count();
            sections.push(Section {
                head: texts.format("booklet-variants", &[("count", count.into())]),
                paragraphs,
            });
        }
        let written_in = |id| texts.lang_of(id).filter(|lang| *lang == texts.lang());
        Ok(Self {
            lang: ["title", "goal", "turn"]
                .into_iter()
                .find_map(written_in)
                .or(texts.lang_of("title"))
                .unwrap_or(texts.lang())
                .clone(),
            title: HeadText::new(game, texts).title,
            facts: Facts::new(study, texts)?,
            house_rule: head::house_rule(game, std::slice::from_ref(texts)),
            sections,
            examples: study
                .examples
                .iter()
                .map(|worked| Telling::new(worked, texts.lang()))
                .collect::<Result<_>>()?,
            odds: study
                .odds_box
                .iter()
                .flat_map(|odds| odds_box::passages(odds, texts))
                .collect(),
        })
    }
}

impl Facts {
    fn new(study: &BookletStudy, texts: &Texts) -> Result<Self> {
        let (game, definition) = (&study.game, &study.game.definition);
        let (min, max) = (definition.players.min, definition.players.max);
        let id = match definition.teams.as_deref() {
            _ if min == max => "fact-players",
            _ if !head::table_range(game).ends_with('+') => "fact-players-between",
            Some(Teams::Size(2)) => "fact-players-pairs",
            Some(_) => "fact-players-teams",
            None => "fact-players-from",
        };
        let counted = |id: &str, count: usize| texts.format(id, &[("count", count.into())]);
        let item = |equipment: &Equipment| {
            let item = counted(&format!("item-{}", *equipment.item), game.count(equipment)?);
            Ok(if equipment.each {
                texts.format("item-each", &[("item", item.into())])
            } else {
                item
            })
        };
        // Where some dice are special, or each player's own, the strip's count does not say enough.
        let is_plain = |equipment: &Equipment| {
            EquipmentKind::of(equipment) == EquipmentKind::Die && !equipment.each
        };
        let all_plain = definition
            .equipment
            .iter()
            .all(|other| is_plain(other) || !EquipmentKind::of(other).is_die());
        let needed = definition
            .equipment
            .iter()
            .filter(|equipment| !(all_plain && is_plain(equipment)));
        let needed = needed.map(item).collect::<Result<Vec<_>>>()?;
        Ok(Self {
            players: texts.format(id, &[("min", min.into()), ("max", max.into())]),
            dice: Some(game.dice(min))
                .filter(|dice| *dice > 0)
                .map(|dice| counted("item-die", dice)),
            minutes: study
                .minutes
                .map(|minutes| counted("fact-minutes", minutes as usize)),
            age: definition.age.map(|age| counted("fact-age", age as usize)),
            skill: study
                .skill
                .map(|skill| texts.get(&format!("word-skill-{skill}"))),
            equipment: (!needed.is_empty()).then(|| needed.join(", ")),
        })
    }
}

impl Telling {
    fn new(worked: &WorkedExample, lang: &Lang) -> Result<Self> {
        let texts = worked.game.texts(lang)?;
        let narrator = Narrator::new(&worked.game, &texts, &worked.record.seating, &[]);
        let told: Vec<String> = narrator
            .tell(&worked.record.events)
            .iter()
            .map(|turn| turn.sentences.join(" "))
            .collect();
        let caption = match worked.caption.as_ref().filter(|id| texts.has(id)) {
            Some(id) => Passage::of(&texts, id, &[]),
            None => Passage::new(
                &texts,
                told.iter().take(3).cloned().collect::<Vec<_>>().join(" "),
            ),
        };
        Ok(Self { caption, told })
    }
}
