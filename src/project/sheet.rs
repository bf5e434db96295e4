//! The job `sheet`: the paper that games need.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use super::options::{
    CommonOptions, CuttingOptions, Flags, Format, IdleFlags, Options, OutputOptions, PeopleOptions,
    limits, require_any,
};
use super::printout::{Destination, Printout};
use super::{Call, Done, Failure, Project};
use crate::catalogue::Game;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::night::table_tag;
use crate::document::sheet::{CardExample, PrintedSheet, SheetPlate, SheetRequest, usual_players};
use crate::night::{self, parse_title};
use crate::people::Person;
use crate::render::booklet::SvgDiagram;
use crate::render::sheet::PrintRun;
use crate::render::{self, Cutting, LaserWriter, Pages, Plate, PrintSettings, SvgWriter};
use crate::study::WorkedExample;
use crate::text::Lang;

/// What [`Project::sheet`] prints.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SheetOptions {
    /// At least one game, each as an id, `id:variant`, a title, or the path of a `.toml` file.
    pub games: Vec<String>,
    /// How many of each sheet. The default is one. Sheets for one player share pages.
    pub copies: Option<usize>,
    /// How many games each sheet or slip has. The default is as many as fit.
    pub plays: Option<usize>,
    /// Whether to add a rule card. A game that needs no paper always gets one.
    pub rules: bool,
    /// Whether to print the rule card alone.
    pub rules_only: bool,
    /// A title to print in place of the game's, in every language.
    pub title: Option<String>,
    /// Who plays. The default is as many as fill a page well, without names.
    pub people: PeopleOptions,
    /// Holes, kerf and hairline, for a laser cutter.
    pub cutting: CuttingOptions,
    /// The files and their look.
    pub output: OutputOptions,
    /// Languages and house rules.
    pub common: CommonOptions,
}

impl Options for SheetOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        flags.number("copies", &mut self.copies, limits::COPIES);
        flags.number("plays", &mut self.plays, limits::PLAYS);
        flags.switch("rules", &mut self.rules);
        flags.switch("rules-only", &mut self.rules_only);
        flags.restricted("title", &mut self.title, parse_title);
        self.people.list_flags(flags);
        self.cutting.list_flags(flags);
        self.output.list_flags(flags);
        self.common.list_flags(flags);
    }

    fn list_idle_flags(&self, idle: &mut IdleFlags) {
        CuttingOptions::list_idle_flags(&self.output, idle);
        self.output.list_idle_colour(Format::Pdf, idle);
    }
}

impl Project {
    /// Prints scoresheets, slips, mats, cards and rule cards.
    ///
    /// Each game gets a document of its own, unless the options name one file for all.
    pub fn sheet(&self, options: &SheetOptions) -> Result<Done<Printout>, Failure> {
        let mut options = options.clone();
        options.cutting.imply_style(&mut options.output);
        self.call("sheet", &options, print)
    }
}

/// One game's sheets, a sheet for each table and so at least one, with the name of their file.
struct GameSheets {
    name: String,
    sheets: Vec<PrintedSheet>,
}

fn print(call: &Call, options: &SheetOptions) -> Result<Printout> {
    require_any(&options.games, "game")?;
    let output = &options.output;
    let format = if output.is_for_laser() {
        output.choose_format(&[Format::Svg, Format::Dxf])?
    } else {
        output.choose_format(&Format::PAGED)?
    };

    // Typst reads its templates on another core while the games are studied.
    render::sheet::warm_up(&call.catalogue, output.print());

    let people = options.people.read(&call.langs, &call.catalogue.warnings)?;
    let mut documents = Vec::new();
    for game in call.games(&options.games)? {
        let people = people.clone().unwrap_or_else(|| nameless(&game, options));
        let sheets = sheets(call, &game, &people, options)?;
        let name = file_name(&game, &sheets[0]);
        documents.push(GameSheets { name, sheets });
    }

    call.warn_of_idle_flags(|idle| list_idle_plays(&documents, output, idle));

    if output.is_for_laser() {
        return engrave(call, &documents, options, format);
    }
    if output.file().is_some() {
        documents = vec![joined(documents)];
    }
    let mut printout = Printout::default();
    for GameSheets { name, sheets } in documents {
        let pages = lay_out(call, &sheets, output)?;
        printout.add_pages(&Destination::new(output, &name, format), &pages)?;
    }
    Ok(printout)
}

/// Lists `--plays` as idle unless some of the paper has numbered games.
fn list_idle_plays(documents: &[GameSheets], output: &OutputOptions, idle: &mut IdleFlags) {
    if output.is_for_laser() {
        idle.add(
            &["plays"],
            "with `--style laser`, whose plate serves every game",
        );
    }
    let mut sheets = documents.iter().flat_map(|game| &game.sheets);
    if !sheets.any(PrintedSheet::numbers_its_games) {
        idle.add(
            &["plays"],
            "for a mat, cards or a rule card, which have no numbered games",
        );
    }
}

/// Returns the players of a sheet for which nobody is named.
fn nameless(game: &Game, options: &SheetOptions) -> Vec<Person> {
    let players = match options.people.table_size {
        Some(size) => size.max,
        None => usual_players(game),
    };
    vec![Person::default(); players]
}

/// Returns all sheets as one document. It needs no name, since the user has named its file.
fn joined(documents: Vec<GameSheets>) -> GameSheets {
    GameSheets {
        name: String::new(),
        sheets: documents.into_iter().flat_map(|game| game.sheets).collect(),
    }
}

/// Draws each game's mat for a laser cutter, once however many tables there are.
fn engrave(
    call: &Call,
    documents: &[GameSheets],
    options: &SheetOptions,
    format: Format,
) -> Result<Printout> {
    let cutting = options.cutting.settings(&options.output)?;
    let mut printout = Printout::default();
    let mut takes_pegs = false;
    for GameSheets { name, sheets } in documents {
        let mut figure = sheets[0].plate()?;
        figure.title.clone_from(&options.title);
        takes_pegs |= figure.takes_pegs();

        let plate = plate(call, figure, cutting)?;
        printout.add_plate(&Destination::new(&options.output, name, format), &plate)?;
    }
    if !takes_pegs {
        call.warn_of_idle_flags(|idle| {
            idle.add(&["holes"], "to a mat that has no field for a peg")
        });
    }
    Ok(printout)
}

/// Returns what a laser cutter does to make a sheet's mat.
pub(super) fn plate(call: &Call, figure: SheetPlate, cutting: Cutting) -> Result<Plate> {
    let drawing = render::sheet::plate::draw(&call.catalogue, figure, cutting.holes)?;
    let writer = LaserWriter::new(&call.catalogue.files, cutting)?;
    // A mat is drawn in millimetres already, so its scale is 1.
    Ok(writer.plate(&drawing, 1.0))
}

/// Returns a sheet for each table that these people sit at.
fn sheets(
    call: &Call,
    game: &Game,
    people: &[Person],
    options: &SheetOptions,
) -> Result<Vec<PrintedSheet>> {
    let names: Vec<Option<String>> = people.iter().map(|person| person.name.clone()).collect();

    let is_one_sheet_each = options.people.table_size.is_some_and(|size| size.max == 1);
    if is_one_sheet_each {
        let sheet = sheet_for(call, game, &names[..1], options)?;
        return Ok(vec![sheet.with_owners(&names)]);
    }

    let tables = seat(call, game, people, &options.people)?;
    let mut by_size = BTreeMap::new();
    let mut sheets = Vec::new();
    let tags = table_tags(call, tables.len())?;
    for (table, tag) in tables.iter().zip(tags) {
        let seated: Vec<Option<String>> = table.iter().map(|&at| names[at].clone()).collect();
        // Tables of one size differ only in their names, so their sheet is made once.
        let sheet = match by_size.entry(table.len()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                let sheet = new.insert(sheet_for(call, game, &seated, options)?);
                let alike = tables.iter().filter(|other| other.len() == table.len());
                let tables = alike.count();
                PrintRun { sheet, tables }.refuse_by_counting()?;
                sheet
            }
        };
        sheets.push(sheet.clone().for_table(&seated, tag).with_names_on_mat());
    }
    Ok(sheets)
}

/// Seats people for a game. Only a roster or a table size makes several tables.
fn seat(
    call: &Call,
    game: &Game,
    people: &[Person],
    options: &PeopleOptions,
) -> Result<Vec<night::TableGroup>> {
    if options.roster_source().is_some() || options.table_size.is_some() {
        return night::split_crowd(game, people, options.table_size, &call.catalogue.warnings);
    }
    match game.seating(people.len()) {
        Ok(_) => Ok(vec![(0..people.len()).collect()]),
        Err(error) if people.len() > game.definition.players.max => {
            Err(error.hint("`--table-size` seats a crowd at several tables"))
        }
        Err(error) => Err(error),
    }
}

/// Returns "Table 1", "Table 2" and so on. A single table needs no tag.
fn table_tags(call: &Call, tables: usize) -> Result<Vec<Option<String>>> {
    if tables == 1 {
        return Ok(vec![None]);
    }
    let texts = call.catalogue.locales.texts(&call.paper_langs()[0])?;
    let tags = (1..=tables).map(|number| Some(table_tag(&texts, number)));
    Ok(tags.collect())
}

fn sheet_for(
    call: &Call,
    game: &Game,
    names: &[Option<String>],
    options: &SheetOptions,
) -> Result<PrintedSheet> {
    let langs = call.paper_langs();
    let request = SheetRequest {
        copies: options.copies.unwrap_or(1),
        rules: options.rules || options.rules_only,
        ..SheetRequest::new(&langs, names)
    };
    let mut sheet = make(call, game, &request, &options.output)?;
    if options.rules_only {
        sheet = card_alone(game, &sheet)?;
    }
    if let Some(title) = &options.title {
        sheet.head.retitle(title);
    }
    if let Some(plays) = options.plays {
        sheet = sheet.with_plays(plays, call.studies.ranked_by(game)?);
    }
    Ok(sheet)
}

fn card_alone(game: &Game, sheet: &PrintedSheet) -> Result<PrintedSheet> {
    if sheet.has_rules() {
        return Ok(sheet.rule_card());
    }
    let message = format!("{} tells no rules, so it has no rule card", game.id);
    Err(Diagnostic::error(Code::BadOutput, message).hint("leave out `--rules-only`"))
}

/// Studies a game, and makes the sheet that is asked for.
pub(super) fn make(
    call: &Call,
    game: &Game,
    request: &SheetRequest<'_>,
    output: &OutputOptions,
) -> Result<PrintedSheet> {
    // This refuses a number of players that the game is not for.
    let players = game.seating(request.names.len())?.players;
    let warnings = &call.catalogue.warnings;
    let study = call.studies.for_sheet(game, players, warnings);
    let mut sheet = PrintedSheet::new(game, &study, request)?;

    if sheet.has_rules() {
        // A card whose example goes wrong still has its rules.
        match card_example(call, game, request.langs, &output.print()) {
            Ok(example) => sheet.example = example,
            Err(fault) => warnings.add(fault.into_warning()),
        }
    }
    Ok(sheet)
}

/// Draws the first example that follows the rules on a game's card, if it has one.
fn card_example(
    call: &Call,
    game: &Game,
    langs: &[Lang],
    print: &PrintSettings,
) -> Result<Option<CardExample>> {
    let examples = call.studies.printed_examples(&call.catalogue, game)?;
    let is_own = |example: &&WorkedExample| example.game.variant == game.variant;
    let Some(example) = examples.iter().find(is_own) else {
        return Ok(None);
    };

    let texts = game.texts_in(langs)?;
    let writer = SvgWriter::new(&call.catalogue.files, print.style)?;
    let to_svg = |drawing| SvgDiagram::new(drawing, print, &writer);
    CardExample::new(example, game, &texts, print.style.palette(), to_svg).map(Some)
}

/// Lays sheets out as one document.
pub(super) fn lay_out(
    call: &Call,
    sheets: &[PrintedSheet],
    output: &OutputOptions,
) -> Result<Pages> {
    let other_pages = 0;
    let print = output.print();
    let parts = render::sheet::lay_out_in_batches(&call.catalogue, sheets, other_pages, &print)?;
    parts[0].followed_by(&parts[1..])
}

/// Returns `spekulieren-sheet`, or `hausnummern:niedrig-sheet` for a variant that is not the first.
///
/// [`Destination::new`] turns the colon into a hyphen.
pub(super) fn file_name(game: &Game, sheet: &PrintedSheet) -> String {
    let name = if game.is_first_variant() {
        game.id.clone()
    } else {
        game.name()
    };
    let kind = if sheet.is_rule_card() {
        "rules"
    } else {
        "sheet"
    };
    format!("{name}-{kind}")
}
