//! The job `replay`: plays one game, tells it move by move, and fills in its sheet.

use serde::{Serialize, Serializer};
use serde_json::json;

use super::options::{
    CommonOptions, Flags, Format, IdleFlags, Options, OutputOptions, PeopleOptions,
};
use super::printout::{Destination, Printout};
use super::{Call, Done, Failure, Project, sheet};
use crate::catalogue::Game;
use crate::definition::Policy;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::sheet::SheetRequest;
use crate::sim::{Budget, Record, Table};
use crate::study::{NarratedTurn, Narrator, WorkedExample};

/// The seed that `check` plays with, so that `run` alone finds one of its games.
const USUAL_SEED: u64 = 1;

/// The game that [`Project::replay`] plays: a seeded one, an example, or one by its answers.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct ReplayOptions {
    /// An id, `id:variant`, a title, or the path of a `.toml` file.
    pub game: String,
    /// How many play. The default is as many as are named, or else the smallest table.
    pub players: Option<usize>,
    /// The players' names, in the order of their seats.
    pub names: Vec<String>,
    /// The seed that the game is drawn with. The default is 1.
    pub seed: Option<u64>,
    /// Which of the seed's games, as `sim` and `check` count them. The default is 0.
    pub run: Option<u64>,
    /// How all seats decide, or each one. The default is [`Policy::Sensible`].
    pub policies: Vec<Policy>,
    /// The number of an example in the game's file, counted from 1, to play as it is written.
    pub example: Option<usize>,
    /// A number for each throw and decision, as a finding of `check` gives them.
    pub answers: Option<Vec<u64>>,
    /// The filled-in sheet, which is printed only if a path or a format is given.
    pub output: OutputOptions,
    /// Languages and house rules.
    pub common: CommonOptions,
}

impl Options for ReplayOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        // If the caller says who plays in one of these two ways, no default of either holds.
        if self.players.is_some() || !self.names.is_empty() {
            flags.replaced.extend(["players", "names"]);
        }
        // The game says how many may play. This range only bounds the list of seats that is made
        // before the game is asked.
        flags.number("players", &mut self.players, 0..=u16::MAX.into());
        flags.comma_list("names", &mut self.names);
        flags.value("seed", &mut self.seed);
        flags.value("run", &mut self.run);
        flags.policies("policy", &mut self.policies);
        flags.value("example", &mut self.example);
        flags.optional_comma_list("answers", &mut self.answers);
        flags.conflict("example", &["seed", "run", "policy", "players", "set"]);
        flags.conflict("answers", &["seed", "run", "example"]);
        self.output.list_flags(flags);
        self.common.list_flags(flags);
    }

    fn list_idle_flags(&self, idle: &mut IdleFlags) {
        self.output.list_idle_on_request(idle);
        if self.answers.is_some() {
            idle.add(&["policy"], "beside `--answers`, which make every decision");
        }
    }
}

/// A game that has been played. It serialises as the JSON of `spielheft replay`.
#[non_exhaustive]
#[derive(Debug)]
pub struct Replayed {
    /// The filled-in sheet. It has no files unless one was asked for and play had no fault.
    pub printout: Printout,
    /// Whether the sheet was asked for on the standard output, even if there is none.
    pub(crate) is_for_standard_output: bool,
    pub(crate) played: WorkedExample,
    /// The name of each seat. One that was given none has a usual name of the story's language.
    pub(crate) names: Vec<String>,
    pub(crate) story: Vec<NarratedTurn>,
}

impl Replayed {
    /// Returns the fault in the rules that stopped play, if one did. The story goes up to there.
    pub fn fault(&self) -> Option<&Diagnostic> {
        self.played.record.fault.as_ref()
    }
}

impl Serialize for Replayed {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let WorkedExample { game, record, .. } = &self.played;
        let data = json!({
            "game": game.id,
            "variant": game.variant,
            "players": record.seating.players,
            "names": self.names,
            "events": record.events,
            "story": self.story,
            "position": record.last(),
            "outcome": record.outcome,
            "files": self.printout.files,
        });
        data.serialize(serializer)
    }
}

impl Project {
    /// Plays one game, tells it move by move in the user's language, and fills in its sheet.
    pub fn replay(&self, options: &ReplayOptions) -> Result<Done<Replayed>, Failure> {
        self.call("replay", options, run)
    }
}

fn run(call: &Call, options: &ReplayOptions) -> Result<Replayed> {
    let given_names = given_names(call, options)?;
    let game = call.game(&options.game)?;
    game.refuse_pad("it cannot be replayed")?;
    let played = match options.example {
        Some(number) => play_example(call, &game, number)?,
        None => WorkedExample {
            record: play(call, &game, given_names.len(), options)?,
            game,
            caption: None,
            figure: None,
        },
    };

    let WorkedExample { game, record, .. } = &played;
    let texts = game.texts(&call.user_lang())?;
    let narrator = Narrator::new(game, &texts, &record.seating, &given_names);
    let names = narrator.names().to_vec();
    let story = narrator.narrate(&record.events);

    let printout = if options.output.wants_file() && record.fault.is_none() {
        print(call, &played, &names, &options.output)?
    } else {
        Printout::default()
    };
    Ok(Replayed {
        printout,
        is_for_standard_output: options.output.is_for_standard_output(),
        played,
        names,
        story,
    })
}

/// Returns the name of each seat that the options tell of, or `None` for one without a name.
fn given_names(call: &Call, options: &ReplayOptions) -> Result<Vec<Option<String>>> {
    let people = PeopleOptions {
        players: options.players,
        names: options.names.clone(),
        ..PeopleOptions::default()
    };
    let people = people.read(&call.langs, &call.catalogue.warnings)?;
    let people = people.unwrap_or_default();
    Ok(people.into_iter().map(|person| person.name).collect())
}

fn play_example(call: &Call, game: &Game, number: usize) -> Result<WorkedExample> {
    let count = game.definition.examples.len();
    if !(1..=count).contains(&number) {
        let message = format!("{} has no example {number}", game.id);
        let hint = match count {
            0 => "it has none".to_owned(),
            _ => format!("they count from 1 to {count}"),
        };
        return Err(Diagnostic::error(Code::UnknownExample, message).hint(hint));
    }
    call.studies.example(&call.catalogue, game, number - 1)
}

fn play(call: &Call, game: &Game, named_seats: usize, options: &ReplayOptions) -> Result<Record> {
    let players = options.players.unwrap_or(match named_seats {
        0 => game.definition.players.min,
        _ => named_seats,
    });
    if let Some(answers) = &options.answers {
        // `check` numbers the answers among all options, not only among the sensible ones. A random
        // seat is offered all of them, and here the answers decide for it.
        let table = Table::new(game, players, &[Policy::Random], Budget::default())?;
        return follow(&table, answers);
    }
    let table = Table::new(game, players, &options.policies, Budget::default())?;
    let seed = options.seed.unwrap_or(USUAL_SEED);
    let run = options.run.unwrap_or(0);
    let progress = call.progress("decisions", None);
    Ok(table.record_with_progress(seed, run, &|decisions| progress.advance(decisions)))
}

/// Plays for as long as the answers last.
fn follow(table: &Table, answers: &[u64]) -> Result<Record> {
    let mut left = answers.iter().copied();
    let record = Record::of(&table.game, table.observed(), |ask, _| {
        left.next().filter(|answer| *answer < ask.count)
    });

    let used = record.answers.len();
    if used < answers.len() && record.fault.is_none() {
        let message = format!("answer {} does not fit this game", used + 1);
        let error = Diagnostic::error(Code::BadAnswers, message);
        return Err(error.hint("answers hold only for the rules that `check` saw"));
    }
    Ok(record)
}

fn print(
    call: &Call,
    played: &WorkedExample,
    names: &[String],
    output: &OutputOptions,
) -> Result<Printout> {
    let format = output.choose_format(&Format::PAGED)?;
    let langs = call.paper_langs();
    let names: Vec<Option<String>> = names.iter().cloned().map(Some).collect();
    let request = SheetRequest {
        played: Some(&played.record),
        ..SheetRequest::new(&langs, &names)
    };
    let sheet = sheet::make(call, &played.game, &request, output)?;
    let pages = sheet::lay_out(call, &[sheet], output)?;

    let name = format!("{}-replay", played.game.name());
    let mut printout = Printout::default();
    printout.add_pages(&Destination::new(output, &name, format), &pages)?;
    Ok(printout)
}
