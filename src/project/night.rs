//! The job `night`: plans an evening, and prints all its paper as one document.

use std::path::{Path, PathBuf};

use super::options::{
    CommonOptions, Flags, Format, IdleFlags, Options, OutputOptions, PeopleOptions, limits,
    list_filter_flags,
};
use super::planned_evening::PlannedEvening;
use super::printout::{Destination, Printout};
use super::programme::Programme;
use super::{Call, Done, Failure, Project};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::night::{Night, ResultsKept, RoundChoice};
use crate::files::write;
use crate::night::{
    Date, Evening, EveningStudy, Filter, Occasion, ProgrammeItem, SeededRandom, Swap, parse_title,
    saved,
};
use crate::people::{Person, tidy};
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
    /// Other games for single rounds. The other rounds keep theirs.
    pub swaps: Vec<Swap>,
    /// Whether to find, for each round, the games that could be swapped in.
    pub alternatives: bool,
    /// Whether to plan only, and print nothing.
    pub dry_run: bool,
    /// The event's name, which is printed on every page.
    pub title: Option<String>,
    /// The day of the event.
    pub date: Option<Date>,
    /// A new file that the evening is saved in. The job writes it, also in a dry run.
    pub save: Option<PathBuf>,
    /// A saved evening, which is printed in place of a new one.
    pub from: Option<PathBuf>,
    /// The only round of that saved evening that is wanted, counted from 1.
    pub round: Option<usize>,
    /// Who plays. The default is four without names.
    pub people: PeopleOptions,
    /// What the games must be like, and how much time there is.
    pub filter: Filter,
    /// The file and its look.
    pub output: OutputOptions,
    /// Languages and house rules.
    pub common: CommonOptions,
}

impl NightOptions {
    /// Returns the title and the date that these options give, and else those that are `saved`.
    fn occasion(&self, saved: Occasion) -> Occasion {
        let title = self.title.as_deref().map(tidy);
        Occasion {
            title: title.or(saved.title),
            date: self.date.or(saved.date),
        }
    }
}

impl Options for NightOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        flags.number("rounds", &mut self.rounds, limits::ROUNDS);
        flags.value("seed", &mut self.seed);
        flags.repeated("swap", &mut self.swaps);
        flags.switch("alternatives", &mut self.alternatives);
        flags.value("save", &mut self.save);
        self.people.list_flags(flags);
        list_filter_flags(&mut self.filter, flags);

        // A saved evening has settled what all the flags so far would say.
        let settled: Vec<&str> = flags.all.iter().map(|flag| flag.name).collect();
        flags.conflict("from", &settled);
        flags.conflict("from", &["set"]);
        if !self.games.is_empty() {
            flags.replaced.push("from");
        }
        // A saved evening has its own title and date, and a new one has no round to pick.
        match self.from {
            Some(_) => flags.replaced.extend(["title", "date"]),
            None => flags.replaced.push("round"),
        }
        flags.specific.extend(["from", "round", "title"]);

        flags.value("from", &mut self.from);
        flags.value("round", &mut self.round);
        flags.restricted("title", &mut self.title, parse_title);
        flags.value("date", &mut self.date);
        flags.switch("dry-run", &mut self.dry_run);
        self.output.list_flags(flags);
        self.common.list_flags(flags);
    }

    fn list_idle_flags(&self, idle: &mut IdleFlags) {
        self.output.list_idle_colour(Format::Pdf, idle);
    }
}

impl Project {
    /// Plans an evening, and prints its programme, rule cards, sheets, boards and standings.
    pub fn night(&self, options: &NightOptions) -> Result<Done<PlannedEvening>, Failure> {
        self.call("night", options, run)
    }
}

fn run(call: &Call, options: &NightOptions) -> Result<PlannedEvening> {
    let format = options.output.choose_format(&Format::PAGED)?;
    refuse_laser(&options.output)?;
    match &options.from {
        Some(path) => print_saved(call, options, path, format),
        None => print_new(call, options, format),
    }
}

fn refuse_laser(output: &OutputOptions) -> Result<()> {
    if output.is_for_laser() {
        let message = "`--style laser` is for boards and mats, not for an evening";
        return Err(Diagnostic::error(Code::BadOutput, message).hint("`--style ink` saves toner"));
    }
    Ok(())
}

fn print_new(call: &Call, options: &NightOptions, format: Format) -> Result<PlannedEvening> {
    if options.round.is_some() {
        let message = "`--round` picks a round of a saved evening, which `--from` must name";
        let error = Diagnostic::error(Code::BadValue, message);
        return Err(error.hint("`--rounds` says how many rounds a new evening has"));
    }
    if let Some(path) = &options.save {
        saved::refuse_bad_path(path)?;
    }

    let (mut evening, programme) = plan(call, options)?;
    evening.occasion = options.occasion(Occasion::default());
    evening.print = call.print_flags(&options.output);
    let mut planned = PlannedEvening::new(&evening, RoundChoice::All, &call.user_lang())?;
    planned.add_choices(&programme, &call.user_lang())?;
    if !options.dry_run {
        planned.printout = Some(print(call, options, &evening, RoundChoice::All, format)?);
    }

    if let Some(path) = &options.save {
        // The same command could not be run again, so nothing is saved if the paper has no place.
        let files = planned.printout.iter().flat_map(|printout| &printout.files);
        for file in files.filter(|file| !write::is_standard_output(&file.path)) {
            write::make_room(&file.path)?;
        }
        saved::create(path, &evening, &call.catalogue)?;
        planned.saved = Some(path.clone());
    }
    Ok(planned)
}

fn print_saved(
    call: &Call,
    options: &NightOptions,
    path: &Path,
    format: Format,
) -> Result<PlannedEvening> {
    if !options.games.is_empty() {
        let message = "games cannot be named with `--from`, since a saved evening has its own";
        return Err(Diagnostic::error(Code::BadValue, message));
    }
    let mut evening = call.open_evening(path)?;
    let rounds = match options.round {
        Some(number) => RoundChoice::Only(evening.round_index(number)?),
        None => RoundChoice::All,
    };

    evening.occasion = options.occasion(evening.occasion);
    let lang = call.user_lang();
    let mut planned = PlannedEvening::new(&evening, rounds, &lang)?.with_state(&evening, &lang)?;

    if !options.dry_run {
        for round in &mut evening.rounds {
            round.item.skill = call.studies.skill(&round.item.game)?;
        }
        let (call, options) = call.printing_as(&evening, options)?;
        refuse_laser(&options.output)?;
        planned.printout = Some(print(&call, &options, &evening, rounds, format)?);
    }
    Ok(planned)
}

fn plan(call: &Call, options: &NightOptions) -> Result<(Evening, Programme)> {
    let catalogue = &call.catalogue;
    let people = options.people.read(&call.langs, &catalogue.warnings)?;
    let people = people.unwrap_or_else(|| vec![Person::default(); USUAL_PEOPLE]);

    let seed = options.seed.unwrap_or(0);
    let mut random = SeededRandom::new(seed);
    let programme = Programme::choose(call, options, people.len(), &mut random)?;
    if !options.dry_run {
        refuse_too_many_tables(&programme.items)?;
    }
    let items = programme.items.clone();
    let evening = Evening {
        seed,
        table_size: options.people.table_size,
        ..Evening::new(people, items, &mut random, &catalogue.warnings)?
    };
    Ok((evening, programme))
}

/// Refuses an evening whose tables need too many sheets, before any of those is made.
fn refuse_too_many_tables(programme: &[ProgrammeItem]) -> Result<()> {
    let sheets = programme
        .iter()
        .filter(|item| item.game.needs_pencil())
        .map(|item| item.table_sizes.len())
        .sum();
    render::refuse_too_many_pages(sheets).map_err(|error| {
        error
            .hint("each table gets a new sheet in each round")
            .hint("it gets shorter with fewer `--rounds`, or a larger `--table-size`")
    })
}

fn print(
    call: &Call,
    options: &NightOptions,
    evening: &Evening,
    rounds: RoundChoice,
    format: Format,
) -> Result<Printout> {
    let results = if options.save.is_some() || options.from.is_some() {
        ResultsKept::InFile
    } else {
        ResultsKept::OnPaper
    };
    // The paper of one round must not take the place of the whole evening's.
    let name = match rounds {
        RoundChoice::All => "night".to_owned(),
        RoundChoice::Only(index) => format!("night-round-{}", index + 1),
    };

    let output = &options.output;
    let catalogue = &call.catalogue;
    let study = EveningStudy::new(evening, &call.studies, &catalogue.warnings)?;
    let night = Night::new(
        catalogue,
        evening,
        &study,
        &call.paper_langs(),
        results,
        rounds,
    )?;
    let pages = render::night::lay_out(catalogue, &night, &output.print())?;

    let mut printout = Printout::default();
    printout.add_pages(&Destination::new(output, &name, format), &pages)?;
    Ok(printout)
}
