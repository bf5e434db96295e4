//! The job `night`: plans an evening, and prints all its paper as one document.

use serde::Serialize;

use super::options::{
    CommonOptions, Flags, Format, Options, OutputOptions, PeopleOptions, limits, list_filter_flags,
};
use super::printout::{Destination, Printout};
use super::{Call, Done, Failure, Project};
use crate::catalogue::Game;
use crate::definition::sheet::SheetKind;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::night::{Night, ResultsKept, RoundChoice, to_bring};
use crate::night::{
    Evening, EveningStudy, Filter, ProgrammeItem, ProgrammeRequest, Round, SeededRandom,
};
use crate::people::Person;
use crate::render;

/// The number of people at an evening for which nobody is named.
const USUAL_PEOPLE: usize = 4;

/// The evening that [`Project::night`] plans.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct NightOptions {
    /// The games, in their order. The default is a varied programme that fits the filter.
    pub games: Vec<String>,
    /// How many rounds, each with one game and new tables. Named games take turns.
    pub rounds: Option<usize>,
    /// Which programme and which tables are drawn. The default is 0.
    pub seed: Option<u64>,
    /// Whether to plan only, and print nothing.
    pub dry_run: bool,
    /// Who plays. The default is four without names.
    pub people: PeopleOptions,
    /// What the games must be like, and how much time there is.
    pub filter: Filter,
    /// The file and its look.
    pub output: OutputOptions,
    /// Languages and house rules.
    pub common: CommonOptions,
}

impl Options for NightOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        flags.number("rounds", &mut self.rounds, limits::ROUNDS);
        flags.value("seed", &mut self.seed);
        flags.switch("dry-run", &mut self.dry_run);
        self.people.list_flags(flags);
        list_filter_flags(&mut self.filter, flags);
        self.output.list_flags(flags);
        self.common.list_flags(flags);
    }
}

/// An evening's plan and its paper. It serialises as the JSON of `spielheft night --dry-run`.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct PlannedEvening {
    /// The paper, or `None` after a dry run.
    #[serde(skip)]
    pub printout: Option<Printout>,
    pub(crate) people: usize,
    seed: u64,
    pub(crate) minutes: usize,
    /// How often two people share a table who have shared one before.
    pub(crate) repeats: usize,
    /// The things that are needed, in the user's language.
    pub(crate) bring: Vec<String>,
    pub(crate) rounds: Vec<PlannedRound>,
}

/// The names of those who play together. Somebody without a name has `None`.
type SideNames = Vec<Option<String>>;

/// One round of an evening.
#[derive(Debug, Serialize)]
pub struct PlannedRound {
    #[serde(rename = "game")]
    id: String,
    variant: Option<String>,
    /// How often the game is played in this round.
    pub plays: usize,
    /// How long the whole round takes.
    pub minutes: usize,
    /// The sides at each table.
    pub tables: Vec<Vec<SideNames>>,
    /// The game that is played.
    #[serde(skip)]
    pub game: Game,
}

impl Project {
    /// Plans an evening, and prints its programme, rule cards, sheets, boards and standings.
    pub fn night(&self, options: &NightOptions) -> Result<Done<PlannedEvening>, Failure> {
        self.call("night", options, run)
    }
}

fn run(call: &Call, options: &NightOptions) -> Result<PlannedEvening> {
    if options.output.is_for_laser() {
        let message = "`--style laser` is for boards and mats, not for an evening";
        return Err(Diagnostic::error(Code::BadOutput, message).hint("`--style ink` saves toner"));
    }
    let format = options.output.choose_format(&Format::PAGED)?;
    let seed = options.seed.unwrap_or(0);
    let evening = plan(call, options, seed)?;

    let printout = if options.dry_run {
        None
    } else {
        Some(print(call, &evening, &options.output, format)?)
    };
    let rounds = evening.rounds.iter().map(|round| describe(&evening, round));
    Ok(PlannedEvening {
        printout,
        people: evening.people.len(),
        seed,
        minutes: evening.minutes(),
        repeats: evening.repeats(),
        bring: to_bring(&evening, &call.user_lang())?,
        rounds: rounds.collect::<Result<_>>()?,
    })
}

fn plan(call: &Call, options: &NightOptions, seed: u64) -> Result<Evening> {
    let catalogue = &call.catalogue;
    let people = options.people.read(&call.langs, &catalogue.warnings)?;
    let people = people.unwrap_or_else(|| vec![Person::default(); USUAL_PEOPLE]);
    let request = ProgrammeRequest {
        people: people.len(),
        table_size: options.people.table_size,
        rounds: options.rounds,
        filter: &options.filter,
        studies: &call.studies,
    };

    let mut random = SeededRandom::new(seed);
    let programme = if options.games.is_empty() {
        let games = catalogue.sound_games(&call.house_rules)?;
        request.of_drawn_games(catalogue, games, &mut random)?
    } else {
        request.of_named_games(call.games(&options.games)?, &catalogue.warnings)?
    };
    if !options.dry_run {
        refuse_too_many_tables(&programme)?;
    }
    Evening::new(people, programme, &mut random, &catalogue.warnings)
}

/// Refuses an evening whose tables need too many sheets, before any of those is made.
fn refuse_too_many_tables(programme: &[ProgrammeItem]) -> Result<()> {
    let sheets = programme
        .iter()
        .filter(|item| is_written_on(item.game.sheet_kind()))
        .map(|item| item.table_sizes.len())
        .sum();
    render::refuse_too_many_pages(sheets).map_err(|error| {
        error
            .hint("each table gets a new sheet in each round")
            .hint("it gets shorter with fewer `--rounds`, or a larger `--table-size`")
    })
}

/// Returns whether paper of this kind is used up in play.
fn is_written_on(kind: SheetKind) -> bool {
    matches!(
        kind,
        SheetKind::Table | SheetKind::Tally | SheetKind::CrossOff
    )
}

fn print(
    call: &Call,
    evening: &Evening,
    output: &OutputOptions,
    format: Format,
) -> Result<Printout> {
    let catalogue = &call.catalogue;
    let study = EveningStudy::new(evening, &call.studies, &catalogue.warnings)?;
    let night = Night::new(
        catalogue,
        evening,
        &study,
        &call.paper_langs(),
        ResultsKept::OnPaper,
        RoundChoice::All,
    )?;
    let pages = render::night::lay_out(catalogue, &night, &output.print())?;

    let mut printout = Printout::default();
    printout.add_pages(&Destination::new(output, "night", format), &pages)?;
    Ok(printout)
}

fn describe(evening: &Evening, round: &Round) -> Result<PlannedRound> {
    let game = &round.item.game;
    let mut tables = Vec::new();
    for table in &round.tables {
        let names: SideNames = table.iter().map(|&person| evening.name(person)).collect();
        let sides = game.seating(table.len())?.sides.into_iter();
        tables.push(sides.map(|seats| names[seats].to_vec()).collect());
    }
    Ok(PlannedRound {
        id: game.id.clone(),
        variant: game.variant.clone(),
        plays: round.item.plays,
        minutes: round.item.minutes(),
        tables,
        game: game.clone(),
    })
}
