//! A game that is known to be sound: one variant, with its parameters settled.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use indexmap::IndexMap;

use super::lineage::Ancestor;
use super::locales::Locales;
use super::{Catalogue, EquipmentKind};
use crate::board::{Board, Params};
use crate::definition::sheet::{RowDefinition, SheetKind};
use crate::definition::{At, Definition, Equipment, Family, Literal, Merged, Quantity, Teams};
use crate::diagnostic::{Code, Diagnostic, Place, Result, Source, Sources, Span, counted};
use crate::files::Files;
use crate::rules::{Seating, SheetCell, Value};

/// The number of players when nobody says who plays. A board's pieces come in as many colours.
const USUAL_TABLE: usize = 4;
/// The most of anything that a game may count.
pub(super) const MAX_QUANTITY: i64 = 1_000_000;

/// How many dice a game is played with.
#[derive(Clone, Copy, Debug, Default)]
pub struct DiceCount {
    /// The dice that all at a table use.
    pub shared: usize,
    /// The dice that each player has besides.
    pub each: usize,
}

/// One variant of a game, with a value for each parameter. All that is played or printed takes one.
#[derive(Clone, Debug)]
pub struct Game {
    /// The name of its file, without the extension.
    pub id: String,
    /// The name of the variant, or `None` for a game without variants.
    pub variant: Option<String>,
    /// What its file says, merged with the variant and with the games that it is `like`.
    pub definition: Arc<Definition>,
    /// Every parameter's value, house rules included.
    pub params: IndexMap<String, Literal>,
    /// The game's own file.
    pub source: Arc<Source>,
    /// The files that the definition's spans point into.
    pub(super) sources: Sources,
    /// The games that this one is `like`, furthest first, and last this one.
    pub(super) lineage: Arc<[Ancestor]>,
    /// The files that its texts and pictograms are read from.
    pub(super) files: Files,
    /// The languages, and the messages that belong to no game.
    pub(super) locales: Arc<Locales>,
    /// The count behind [`Catalogue::compilations`].
    pub(super) compilations: Arc<AtomicU64>,
    /// The board, built for the parameters.
    pub(super) board: Option<Arc<Board>>,
}

impl Game {
    /// Makes a game with its parameters at their defaults, and validates all of it but the sheet.
    pub(super) fn new(
        catalogue: &Catalogue,
        id: &str,
        source: Arc<Source>,
        mut merged: Merged,
        lineage: Vec<Ancestor>,
    ) -> Result<Self> {
        let declared = merged.definition.params.iter();
        let defaults = declared.map(|(name, param)| (name.clone(), param.default.clone()));
        let params = defaults.collect();

        let board = load_board(&catalogue.files, &merged, &lineage, &params)?;
        if let Some(name) = &mut merged.definition.board
            && let Some(board) = &board
        {
            name.value.clone_from(&board.id);
        }

        let game = Self {
            id: id.to_owned(),
            variant: merged.variant,
            params,
            definition: Arc::new(merged.definition),
            source,
            sources: merged.sources,
            lineage: lineage.into(),
            files: catalogue.files.clone(),
            locales: catalogue.locales.clone(),
            compilations: catalogue.compilations.clone(),
            board,
        };
        game.validate()?;
        Ok(game)
    }
}

/// These say what the game is called, and where it is written down.
impl Game {
    /// Returns the name that a command takes for it: `id`, or `id:variant`.
    pub fn name(&self) -> String {
        match &self.variant {
            Some(variant) => format!("{}:{variant}", self.id),
            None => self.id.clone(),
        }
    }

    /// Returns whether this is the variant that is played when none is named.
    pub fn is_first_variant(&self) -> bool {
        self.variant.as_ref() == self.definition.variants.keys().next()
    }

    /// Returns the file and the place in it where a span of the definition lies.
    pub fn place(&self, span: Span) -> Option<Place> {
        self.sources.place(span)
    }

    /// Makes an error about the value at a span of the definition.
    pub fn bad_value(&self, message: impl Into<String>, span: Span) -> Diagnostic {
        Diagnostic::error(Code::BadValue, message).at(self.place(span))
    }

    /// Returns the files that decide how the game plays: its own, its bases' and its board's.
    pub fn defining_sources(&self) -> Vec<Arc<Source>> {
        let of_board = self.board.iter().flat_map(|board| &board.sources);
        self.sources.iter().chain(of_board).cloned().collect()
    }

    /// Returns whether it has rules that are written in its own file, and not inherited.
    pub fn owns_rules(&self) -> bool {
        let Some(rules) = &self.definition.rules else {
            return false;
        };
        self.place(rules.code.span())
            .is_some_and(|place| Arc::ptr_eq(&place.source, &self.source))
    }
}

/// These say who plays, and with what.
impl Game {
    /// Returns who plays with whom at a table of so many, or an error if the game is not for them.
    ///
    /// A side is a team, or a player in a game without teams. One side alone is allowed even below
    /// the game's `min`, so that its play can be studied, or its sheet printed, without opponents.
    pub fn seating(&self, players: usize) -> Result<Seating> {
        let range = *self.definition.players;
        if (range.min..=range.max).contains(&players)
            || Some(players) == self.players_for_one_side()
        {
            let teams = self.definition.teams.as_deref().copied();
            return Ok(Seating::new(players, teams));
        }

        let allowed = if range.min == range.max {
            counted(range.min, "player")
        } else {
            format!("{} to {} players", range.min, range.max)
        };
        let message = format!("{} is for {allowed}, not {players}", self.id);
        Err(Diagnostic::error(Code::BadPlayers, message))
    }

    /// Returns the number of players to assume when nobody says who plays.
    ///
    /// The game's playing time and odds are worked out, and its pieces printed, for so many.
    pub fn usual_table(&self) -> usize {
        USUAL_TABLE.clamp(self.definition.players.min, self.definition.players.max)
    }

    /// Returns how many players make one side.
    ///
    /// It is `None` if the game fixes the number of teams, whose size then depends on the table.
    pub fn players_for_one_side(&self) -> Option<usize> {
        match self.definition.teams.as_deref() {
            None => Some(1),
            Some(Teams::Size(size)) => Some(*size),
            Some(Teams::Count(_)) => None,
        }
    }

    /// Returns the board that the game is played on, if it has one.
    pub fn board(&self) -> Option<&Arc<Board>> {
        self.board.as_ref()
    }

    /// Returns the game's board, or an error that says what to print instead.
    pub fn required_board(&self) -> Result<&Arc<Board>> {
        self.board().ok_or_else(|| {
            let id = &self.id;
            let message = if self.definition.family == Family::Board {
                format!("{id} is played on its sheets, and needs no board")
            } else {
                format!("{id} is not played on a board")
            };
            Diagnostic::error(Code::NoBoard, message)
                .hint(format!("`spielheft sheet {id}` prints what it needs"))
        })
    }

    /// Returns how many of an item the equipment lists, which is 1 if it gives no `count`.
    pub fn equipment_count(&self, equipment: &Equipment) -> Result<usize> {
        match &equipment.count {
            Some(count) => self.quantity(count),
            None => Ok(1),
        }
    }

    /// Returns how many dice of all kinds the equipment lists.
    ///
    /// Loading and house rules refuse a faulty `count`. One that `check` only tries counts as 0.
    pub fn dice(&self) -> DiceCount {
        let mut dice = DiceCount::default();
        for equipment in &self.definition.equipment {
            if !EquipmentKind::of(equipment).is_die() {
                continue;
            }
            let count = self.equipment_count(equipment).unwrap_or(0);
            if equipment.each {
                dice.each += count;
            } else {
                dice.shared += count;
            }
        }
        dice
    }

    /// Returns how many dice of all kinds a table of so many needs.
    pub fn dice_count(&self, players: usize) -> usize {
        let dice = self.dice();
        dice.shared + dice.each * players
    }

    /// Returns the kind of its sheet, which is [`SheetKind::None`] if it has none.
    pub fn sheet_kind(&self) -> SheetKind {
        let sheet = self.definition.sheet.as_ref();
        sheet.map_or(SheetKind::None, |sheet| sheet.kind)
    }

    /// Returns how many units of a score make a point, such as 2 in a game with half points.
    pub fn denominator(&self) -> i64 {
        let sheet = self.definition.sheet.as_ref();
        sheet.map_or(1, |sheet| sheet.denominator())
    }
}

/// These convert between what a game's file writes and the values that it stands for.
impl Game {
    /// Returns the row of the sheet in which a cell lies.
    pub fn row_of(&self, cell: SheetCell) -> Option<&RowDefinition> {
        Some(self.definition.sheet.as_ref()?.rows.get(cell.row)?)
    }

    /// Returns a value of the rules as a game's file writes it, with points and rows by name.
    ///
    /// The rules yield only points of the game's board. Any other point comes as its number.
    pub fn literal(&self, value: &Value) -> Literal {
        match value {
            Value::Int(number) => Literal::Int(*number),
            Value::Bool(truth) => Literal::Bool(*truth),
            Value::Symbol(word) => Literal::Text(word.clone()),
            Value::Seat(index) | Value::Side(index) => Literal::Int(*index as i64),
            Value::Point(point) => match self.board() {
                Some(board) if *point < board.point_count() => {
                    Literal::Text(board.name(*point).to_owned())
                }
                _ => Literal::Int(*point as i64),
            },
            Value::Row(cell) => Literal::Text(match self.row_of(*cell) {
                Some(row) => row.value_name(cell.number),
                None => cell.row.to_string(),
            }),
            Value::List(items) => {
                Literal::List(items.iter().map(|item| self.literal(item)).collect())
            }
        }
    }

    /// Returns the number that a quantity gives, itself or by naming a parameter.
    ///
    /// Anything but a whole number from 0 to a million is an error.
    pub fn quantity(&self, quantity: &At<Quantity>) -> Result<usize> {
        let number = match &quantity.value {
            Quantity::Number(number) => Some(*number),
            Quantity::Param(name) => self.named_param(name, quantity.span())?.as_int(),
        };
        match number {
            Some(number @ 0..=MAX_QUANTITY) => Ok(number as usize),
            _ => {
                let message = format!("this needs a whole number from 0 to {MAX_QUANTITY}");
                Err(self.bad_value(message, quantity.span()))
            }
        }
    }

    /// Returns the value of the parameter that the definition names at `span`.
    fn named_param(&self, name: &str, span: Span) -> Result<&Literal> {
        self.params.get(name).ok_or_else(|| {
            let known = self.params.keys();
            Diagnostic::unknown(Code::UnknownParameter, "parameter", name, known)
                .at(self.place(span))
        })
    }
}

/// Loads the board that a definition names. An error without a place gets that of the name.
fn load_board(
    files: &Files,
    merged: &Merged,
    lineage: &[Ancestor],
    params: &Params,
) -> Result<Option<Arc<Board>>> {
    let Some(id) = &merged.definition.board else {
        return Ok(None);
    };
    let place = merged.sources.place(id.span());
    let names_board = |game: &Ancestor| place.as_ref().is_some_and(|it| it.source == game.source);
    let files = if lineage
        .iter()
        .any(|game| game.is_built_in() && names_board(game))
    {
        &Board::files_for_built_in(files, id)
    } else {
        files
    };
    match Board::load_with(files, id, params) {
        Ok(board) => Ok(Some(Arc::new(board))),
        Err(error) => Err(error.or_at(place)),
    }
}
