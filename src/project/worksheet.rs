//! The job `worksheet`: pages for a lesson on chance.

use serde::Serialize;

use super::options::{CommonOptions, Flags, Format, IdleFlags, Options, OutputOptions, limits};
use super::printout::{Destination, Printout};
use super::{Call, Done, Failure, Project};
use crate::catalogue::Game;
use crate::definition::Keyword;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::worksheet::{Lesson, Subject, Worksheet};
use crate::render::{self, Paper};
use crate::sim::{json_number, round_off_noise};
use crate::study::{DiceSum, Experiment, Trial};
use crate::text::Lang;

/// The pooling page has rows for so many pupils, unless several copies are asked for.
const USUAL_CLASS: usize = 24;

/// A refusal names so many games that have a worksheet.
const SUGGESTED_GAMES: usize = 3;

/// What [`Project::worksheet`] prints.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct WorksheetOptions {
    /// Dice such as `2d6`, or a game: an id, `id:variant`, a title, or the path of a `.toml` file.
    pub subject: String,
    /// How many pupils or groups get a page. The default is one page, for a class of 24.
    pub copies: Option<usize>,
    /// How many throws, turns or games each pupil makes. The default suits the subject.
    pub throws: Option<usize>,
    /// The files and their look.
    pub output: OutputOptions,
    /// Languages and house rules.
    pub common: CommonOptions,
}

impl Options for WorksheetOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        flags.number("copies", &mut self.copies, limits::COPIES);
        flags.number("throws", &mut self.throws, limits::THROWS);
        self.output.list_flags(flags);
        self.common.list_flags(flags);
    }

    fn list_idle_flags(&self, idle: &mut IdleFlags) {
        self.output.list_idle_laser(idle);
        self.output.list_idle_colour(Format::Pdf, idle);
    }
}

/// A worksheet's files, and the figures on it. It serialises as the JSON of `spielheft worksheet`.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct PrintedWorksheet {
    /// A document for each language, unless the options name one file for all.
    #[serde(flatten)]
    pub printout: Printout,
    subject: String,
    trial: Trial,
    /// The policy under which the chances hold, if there is anything to choose.
    policy: Option<&'static str>,
    throws: usize,
    pupils: usize,
    scores: Vec<ScoreOdds>,
    denominator: Option<u64>,
    cells: usize,
    overflow: f64,
}

/// The figures of one column.
#[derive(Debug, Serialize)]
struct ScoreOdds {
    score: serde_json::Value,
    chance: f64,
    ways: Option<u64>,
    expected: f64,
}

impl Project {
    /// Prints a page for each pupil of a lesson on chance, and one to pool their counts.
    pub fn worksheet(&self, options: &WorksheetOptions) -> Result<Done<PrintedWorksheet>, Failure> {
        self.call("worksheet", options, run)
    }
}

fn run(call: &Call, options: &WorksheetOptions) -> Result<PrintedWorksheet> {
    let format = options.output.choose_format(&Format::PAGED)?;
    if options.output.paper == Some(Paper::A5) {
        let message = "a worksheet does not fit A5, where its cells are too small to write in";
        return Err(Diagnostic::error(Code::BadSize, message).hint("use `--paper a4` or `letter`"));
    }

    let subject = find_subject(call, &options.subject)?;
    let lesson = Lesson::new(experiment(call, &subject)?, options.throws)?;
    // One copy is a master for the photocopier, and so stands for a whole class.
    let pupils = options.copies.filter(|it| *it > 1).unwrap_or(USUAL_CLASS);

    let langs = call.paper_langs();
    let mut worksheets = Vec::new();
    for lang in &langs {
        let texts = match &subject {
            Subject::Dice(_) => call.catalogue.locales.texts(lang)?,
            Subject::Game(game) => game.texts(lang)?,
        };
        worksheets.push(Worksheet::new(&subject, &lesson, pupils, &texts)?);
    }

    let to = Destination::new(&options.output, &file_name(&subject), format);
    let printout = print(call, options, &worksheets, &langs, &to)?;
    Ok(PrintedWorksheet::new(printout, &subject, &lesson, pupils))
}

/// Returns the dice or the game of this name. A game whose id looks like dice goes first.
fn find_subject(call: &Call, name: &str) -> Result<Subject> {
    if let Some(dice) = DiceSum::parse(name)
        && !call.catalogue.ids().iter().any(|id| id == name)
    {
        call.warn_of_idle_flags(|idle| idle.add(&["set"], "to dice, which have no parameters"));
        return Ok(Subject::Dice(dice));
    }

    match call.game(name) {
        Ok(game) => Ok(Subject::Game(Box::new(game))),
        Err(error) if error.code == Code::UnknownGame => {
            Err(error.hint("dice are written as `2d6`: their number, `d`, and their faces"))
        }
        Err(error) => Err(error),
    }
}

fn experiment(call: &Call, subject: &Subject) -> Result<Experiment> {
    let game = match subject {
        Subject::Dice(dice) => return dice.experiment(),
        Subject::Game(game) => game,
    };
    call.studies.experiment(game).map_err(|error| {
        if error.code != Code::NoWorksheet {
            return error;
        }
        let mut subjects = vec!["2d6".to_owned()];
        subjects.extend(suggested_games(call));
        error.hint(format!("these have a worksheet: {}", subjects.join(", ")))
    })
}

/// Returns the ids of the first few games that have a worksheet.
fn suggested_games(call: &Call) -> Vec<String> {
    let catalogue = call.catalogue.silenced();
    let has_worksheet = |game: &Game| is_plain(game) && call.studies.experiment(game).is_ok();

    let ids = catalogue.ids().into_iter();
    let games = ids.filter_map(|id| catalogue.game(&id, &[]).ok());
    let suggested = games.filter(has_worksheet).take(SUGGESTED_GAMES);
    suggested.map(|game| game.id).collect()
}

/// Returns whether a game has neither a board nor choices, and so is quick to solve and to teach.
fn is_plain(game: &Game) -> bool {
    game.board().is_none() && game.rules(1).is_ok_and(|rules| !rules.features.has_choices)
}

/// Returns `2d6-worksheet`. A game's variant is named unless it is the first.
fn file_name(subject: &Subject) -> String {
    match subject {
        Subject::Game(game) if game.is_first_variant() => format!("{}-worksheet", game.id),
        _ => format!("{}-worksheet", subject.name()),
    }
}

/// Makes a document of each language's worksheet, or one of all if the options name a file.
fn print(
    call: &Call,
    options: &WorksheetOptions,
    worksheets: &[Worksheet],
    langs: &[Lang],
    to: &Destination,
) -> Result<Printout> {
    let copies = options.copies.unwrap_or(1);
    let print = options.output.print();
    let lay_out = |some| render::worksheet::lay_out(&call.catalogue, some, copies, &print);

    let mut printout = Printout::default();
    if worksheets.len() == 1 || options.output.file().is_some() {
        printout.add_copies(to, &lay_out(worksheets)?)?;
        return Ok(printout);
    }
    for (worksheet, lang) in worksheets.chunks(1).zip(langs) {
        printout.add_copies(&to.with_suffix(&lang.to_string()), &lay_out(worksheet)?)?;
    }
    Ok(printout)
}

impl PrintedWorksheet {
    fn new(printout: Printout, subject: &Subject, lesson: &Lesson, pupils: usize) -> Self {
        let experiment = &lesson.experiment;
        let odds = |&(score, chance): &(f64, f64)| ScoreOdds {
            score: json_number(score),
            chance,
            ways: lesson.ways(chance),
            expected: round_off_noise(lesson.expected(chance)),
        };
        Self {
            printout,
            subject: subject.name(),
            trial: experiment.trial,
            policy: experiment.choosing.policy().map(Keyword::name),
            throws: lesson.trials,
            pupils,
            scores: experiment.chances.iter().map(odds).collect(),
            denominator: lesson.denominator,
            cells: lesson.cells(),
            overflow: round_off_noise(lesson.overflow()),
        }
    }
}
