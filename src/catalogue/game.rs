//! A game that is known to be sound: one variant, with its parameters settled.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use indexmap::IndexMap;

use super::locales::Locales;
use super::{Catalogue, EquipmentKind};
use crate::board::Board;
use crate::definition::sheet::Kind;
use crate::definition::{At, Definition, Equipment, Literal, Merged, Quantity, Teams};
use crate::diagnostic::{Code, Diagnostic, Place, Result, Source, Sources, Span};
use crate::files::Files;
use crate::rules::{MAX_PLAYERS, Seating, Value};

/// As many as a board's pieces have colours.
const USUAL_TABLE: usize = 4;

#[derive(Clone, Debug)]
pub struct Game {
    pub id: String,
    /// `None` for a game without variants.
    pub variant: Option<String>,
    pub definition: Arc<Definition>,
    /// Every parameter's value, house rules included.
    pub params: IndexMap<String, Literal>,
    /// The game's own file.
    pub source: Arc<Source>,
    pub(super) sources: Sources,
    /// The games that this one is `like`, nearest first.
    pub(super) bases: Vec<String>,
    pub(super) files: Files,
    pub(super) locales: Arc<Locales>,
    /// The count behind [`Catalogue::compilations`].
    pub(super) compilations: Arc<AtomicU64>,
    board: Option<Arc<Board>>,
}

impl Game {
    pub(super) fn new(
        catalogue: &Catalogue,
        id: &str,
        source: Arc<Source>,
        merged: Merged,
    ) -> Result<Self> {
        let Merged {
            definition,
            sources,
            variant,
            bases,
        } = merged;
        let load = |id: &At<String>| {
            Board::load(&catalogue.files, id).map_err(|error| error.or_at(sources.place(id.span())))
        };
        let board = definition
            .board
            .as_ref()
            .map(load)
            .transpose()?
            .map(Arc::new);
        let params = definition
            .params
            .iter()
            .map(|(name, param)| (name.clone(), param.default.clone()))
            .collect();
        let definition = Arc::new(definition);
        let game = Self {
            id: id.to_owned(),
            variant,
            definition,
            params,
            source,
            sources,
            bases,
            files: catalogue.files.clone(),
            locales: catalogue.locales.clone(),
            compilations: catalogue.compilations.clone(),
            board,
        };
        game.validate()?;
        Ok(game)
    }

    fn validate(&self) -> Result<()> {
        let definition = &self.definition;
        let players = &definition.players;
        if players.min == 0 || players.min > players.max || players.max > MAX_PLAYERS {
            let message = format!(
                "players need a `min` of at least 1 and a `max` from there to {MAX_PLAYERS}"
            );
            return Err(self.bad_value(message, players.span()));
        }
        if let Some(teams) = &definition.teams
            && let Teams::Size(number) | Teams::Count(number) = **teams
            && !(1..=players.min).contains(&number)
        {
            let message = format!(
                "teams need a number from 1 to the smallest table, {}",
                players.min
            );
            return Err(self.bad_value(message, teams.span()));
        }
        self.validate_defaults()?;
        if let Some(die) = definition
            .dice
            .values()
            .find(|die| !(1..=100).contains(&die.faces.len()))
        {
            return Err(self.bad_value("a die needs 1 to 100 faces", die.span()));
        }
        definition
            .equipment
            .iter()
            .try_for_each(|equipment| self.count(equipment).map(drop))
    }

    pub fn bad_value(&self, message: impl Into<String>, span: Span) -> Diagnostic {
        Diagnostic::error(Code::BadValue, message).at(self.place(span))
    }

    /// Where a span of the definition lies.
    pub fn place(&self, span: Span) -> Option<Place> {
        self.sources.place(span)
    }

    pub fn board(&self) -> Option<&Arc<Board>> {
        self.board.as_ref()
    }

    /// Returns the game's board, or an error that says what to print instead.
    pub fn required_board(&self) -> Result<&Arc<Board>> {
        self.board().ok_or_else(|| {
            let id = &self.id;
            Diagnostic::error(Code::NoBoard, format!("{id} is not played on a board"))
                .hint(format!("`spielheft sheet {id}` prints what it needs"))
        })
    }

    /// Returns the files that decide how the game plays: its own, its bases' and its board's.
    pub fn defining_sources(&self) -> Vec<Arc<Source>> {
        let of_board = self.board.iter().flat_map(|board| &board.sources);
        self.sources.iter().chain(of_board).cloned().collect()
    }

    /// Whether it has rules, and they are written in its own file.
    pub fn owns_rules(&self) -> bool {
        let rules = self
            .definition
            .rules
            .as_ref()
            .and_then(|rules| self.place(rules.code.span()));
        rules.is_some_and(|rules| Arc::ptr_eq(&rules.source, &self.source))
    }

    /// `id`, or `id:variant`.
    pub fn name(&self) -> String {
        self.variant.as_ref().map_or_else(
            || self.id.clone(),
            |variant| format!("{}:{variant}", self.id),
        )
    }

    /// Whether it is played as when no variant is named.
    pub fn is_first_variant(&self) -> bool {
        self.variant.as_ref() == self.definition.variants.keys().next()
    }

    pub fn sheet_kind(&self) -> Kind {
        self.definition
            .sheet
            .as_ref()
            .map_or(Kind::None, |sheet| sheet.kind)
    }

    /// How many parts of a score make a point.
    pub fn denominator(&self) -> i64 {
        self.definition
            .sheet
            .as_ref()
            .map_or(1, |sheet| sheet.denominator())
    }

    /// A value as a game's file writes it.
    pub fn literal(&self, value: &Value) -> Literal {
        match value {
            Value::Int(number) => Literal::Int(*number),
            Value::Bool(truth) => Literal::Bool(*truth),
            Value::Symbol(word) => Literal::Text(word.clone()),
            Value::Point(point)
                if let Some(board) = self.board().filter(|board| *point < board.len()) =>
            {
                Literal::Text(board.name(*point).to_owned())
            }
            Value::Seat(index) | Value::Side(index) | Value::Point(index) => {
                Literal::Int(*index as i64)
            }
            Value::List(items) => {
                Literal::List(items.iter().map(|item| self.literal(item)).collect())
            }
        }
    }

    /// A number from 0 to a million, or the parameter that holds one.
    pub fn quantity(&self, quantity: &At<Quantity>) -> Result<usize> {
        let number = match &**quantity {
            Quantity::Number(number) => Some(*number),
            Quantity::Param(name) => {
                let unknown = || {
                    Diagnostic::unknown(
                        Code::UnknownParameter,
                        "parameter",
                        name,
                        self.params.keys(),
                    )
                };
                self.params
                    .get(name)
                    .ok_or_else(|| unknown().at(self.place(quantity.span())))?
                    .as_int()
            }
        };
        let number = number
            .filter(|number| (0..=1_000_000).contains(number))
            .map(|number| number as usize);
        number.ok_or_else(|| {
            self.bad_value(
                "this needs a whole number from 0 to 1000000",
                quantity.span(),
            )
        })
    }

    pub fn count(&self, equipment: &Equipment) -> Result<usize> {
        equipment
            .count
            .as_ref()
            .map_or(Ok(1), |count| self.quantity(count))
    }

    /// How many dice the table needs.
    pub fn dice(&self, players: usize) -> usize {
        let dice = self
            .definition
            .equipment
            .iter()
            .filter(|equipment| EquipmentKind::of(equipment).is_die());
        dice.map(|dice| self.count(dice).unwrap_or(0) * if dice.each { players } else { 1 })
            .sum()
    }

    /// Who plays with whom. One side alone is allowed too, since a sheet or a study may want that.
    pub fn seating(&self, players: usize) -> Result<Seating> {
        let range = *self.definition.players;
        if !(range.min..=range.max).contains(&players) && Some(players) != self.alone() {
            let fits = match (range.min, range.max) {
                (min, max) if min == max => min.to_string(),
                (min, max) => format!("{min} to {max}"),
            };
            return Err(Diagnostic::error(
                Code::BadPlayers,
                format!("{} is for {fits} players, not {players}", self.id),
            ));
        }
        Ok(Seating::new(
            players,
            self.definition.teams.as_deref().copied(),
        ))
    }

    /// The number of players that its facts and pieces are for when nobody says who plays.
    pub fn usual_table(&self) -> usize {
        USUAL_TABLE.clamp(self.definition.players.min, self.definition.players.max)
    }

    /// The number of players that makes one side.
    pub fn alone(&self) -> Option<usize> {
        match self.definition.teams.as_deref() {
            None => Some(1),
            Some(Teams::Size(size)) => Some(*size),
            Some(Teams::Count(_)) => None,
        }
    }
}
