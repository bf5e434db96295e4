//! The job `build`: checks the games, and then prints every booklet, sheet and board.

mod boards;
mod booklets;
mod kind;
mod sheets;
mod variants;

use rayon::prelude::*;

use super::board::BoardOptions;
use super::options::{
    BookletOptions, CommonOptions, CuttingOptions, Flags, Format, IdleFlags, Options, Origin,
    OutputOptions,
};
use super::printout::Printout;
use super::progress::Meter;
use super::sheet::SheetOptions;
use super::{Call, Done, Failure, Project, booklet, check};
use crate::catalogue::{Draft, Game};
use crate::definition::Keyword;
use crate::diagnostic::{Code, Diagnostic, Result, Severity};
use crate::document::booklet::GameOrder;
use kind::DocumentKind;
use variants::{BuiltGame, without_later_namesakes};

/// What [`Project::build`] prints.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BuildOptions {
    /// The games. The default is those of `spielheft.toml`, or else all.
    pub games: Vec<String>,
    /// Holes, kerf and hairline, for boards and mats that are for a laser cutter.
    pub cutting: CuttingOptions,
    /// The folder for the files, and their look. With a format, no other is written.
    pub output: OutputOptions,
    /// Languages and house rules.
    pub common: CommonOptions,
}

impl Options for BuildOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        self.cutting.list_flags(flags);
        self.output.list_flags(flags);
        self.common.list_flags(flags);
    }

    fn list_idle_flags(&self, idle: &mut IdleFlags) {
        self.output.list_idle_for_text(idle);
        self.output.list_idle_colour(Format::Pdf, idle);
    }
}

/// What checking the games found, and their paper.
#[derive(Debug)]
#[non_exhaustive]
pub struct Built {
    /// The errors and warnings of the check.
    pub findings: Vec<Diagnostic>,
    /// The files, or `None` if the check found an error.
    pub printout: Option<Printout>,
}

impl Project {
    /// Checks the games, and then prints every booklet, sheet and board.
    ///
    /// Each kind of document follows the project's defaults for `build`, and then those for its own
    /// job. A variant gets a sheet or a board of its own where that differs from the game's.
    pub fn build(&self, options: &BuildOptions) -> Result<Done<Built>, Failure> {
        self.call("build", options, |call, merged| {
            build(call, options, merged)
        })
    }
}

struct DocumentKinds {
    booklets: DocumentKind<BookletOptions>,
    sheets: DocumentKind<SheetOptions>,
    boards: DocumentKind<BoardOptions>,
}

/// `given` is what the caller gave, and `merged` is that with the defaults for `build` itself.
fn build(call: &Call, given: &BuildOptions, merged: &BuildOptions) -> Result<Built> {
    if merged.output.file().is_some() {
        let message = "`build` writes many files, so `-o` must name a folder";
        return Err(Diagnostic::error(Code::BadOutput, message).hint("end its name with `/`"));
    }
    let drafts = call
        .catalogue
        .publication(&merged.games, &call.house_rules)?;
    let kinds = DocumentKinds::new(call, given, merged)?;
    call.warn_of_idle_flags(|idle| {
        CuttingOptions::list_idle_flags(&kinds.boards.options.output, idle)
    });
    // A booklet that cannot be made is refused before the long work begins. This tries it in one
    // language, and each edition is set up again with its own.
    if kinds.booklets.format != Some(Format::Dxf) {
        kinds.booklets.options.page_setup(1)?;
    }

    let findings = check::before_printing(call, &drafts)?;
    if findings
        .iter()
        .any(|found| found.severity == Severity::Error)
    {
        return Ok(Built {
            findings,
            printout: None,
        });
    }

    match kinds.print(drafts, booklet::game_order(call, &merged.games)) {
        Ok(printout) => Ok(Built {
            findings,
            printout: Some(printout),
        }),
        Err(error) => {
            // The findings may explain the error, so they must not be lost with the result.
            for finding in findings {
                call.catalogue.warnings.add(finding);
            }
            Err(error)
        }
    }
}

impl DocumentKinds {
    fn new(call: &Call, given: &BuildOptions, merged: &BuildOptions) -> Result<Self> {
        // These start from `given`. In `merged` the general defaults would look as if they had been
        // given, and so would go before those for `booklet`, `sheet` and `board`.
        let booklets = BookletOptions {
            output: given.output.clone(),
            common: given.common.clone(),
            ..BookletOptions::default()
        };
        let sheets = SheetOptions {
            cutting: given.cutting.clone(),
            output: given.output.clone(),
            common: given.common.clone(),
            ..SheetOptions::default()
        };
        let boards = BoardOptions {
            cutting: given.cutting.clone(),
            output: given.output.clone(),
            common: given.common.clone(),
            ..BoardOptions::default()
        };

        // A general default is meant for single documents, and takes no files away from a build.
        let format = match call.origins.of("format") {
            Some(Origin::GeneralDefault) => None,
            _ => merged.output.format,
        };
        if let Some(format) = format {
            format.refuse_unless_among(&Format::FOR_BUILD)?;
        }
        let mut kinds = Self {
            booklets: DocumentKind::new(call, "booklet", &booklets, format)?,
            sheets: DocumentKind::new(call, "sheet", &sheets, format)?,
            boards: DocumentKind::new(call, "board", &boards, format)?,
        };

        // All go into the build's folder, wherever their own jobs would put them.
        for output in [
            &mut kinds.booklets.options.output,
            &mut kinds.sheets.options.output,
            &mut kinds.boards.options.output,
        ] {
            output.path = merged.output.path.clone();
            // A default of DXF that the build does not follow must not imply the laser style.
            if output.format == Some(Format::Dxf) {
                output.format = format;
            }
        }
        Ok(kinds)
    }

    fn print(&self, drafts: Vec<Draft>, order: GameOrder) -> Result<Printout> {
        let games: Vec<Game> = drafts
            .into_iter()
            .map(Draft::validate)
            .collect::<Result<_>>()?;
        let mut booklet_games = games.clone();
        booklet_games.retain(|game| !game.is_pad());
        if self.booklets.format == Some(Format::Dxf) {
            let message = "only boards and mats can be written as dxf, so the rest is left out";
            let note = Diagnostic::note(Code::BadOutput, message);
            self.booklets.call.catalogue.warnings.add(note);
            booklet_games.clear();
        }

        // Each game is one step for its own paper, and one for its study for the booklets.
        let steps = (games.len() + booklet_games.len()) as u64;
        let progress = self.booklets.call.progress("build", Some(steps));

        // The small documents come first, so that a fault in one shows before the long typesetting.
        let papers = self.print_papers(&games, &*progress)?;
        if booklet_games.is_empty() {
            return Ok(papers);
        }
        let mut printout = self.booklets.print(&booklet_games, order, &*progress)?;
        printout.append(papers)?;
        Ok(printout)
    }

    /// Prints the bare boards, and then each game's sheets and boards.
    fn print_papers(&self, games: &[Game], progress: &dyn Meter) -> Result<Printout> {
        let catalogue = &self.sheets.call.catalogue;
        if let Some(format) = self.sheets.format
            && matches!(format, Format::Html | Format::Md)
        {
            if let Some(first) = games.first()
                && games.iter().all(Game::is_pad)
            {
                first.refuse_pad(&format!("it cannot be written as {}", format.name()))?;
            }
            catalogue.warnings.add(booklet_alone(format));
            progress.advance(games.len() as u64);
            return Ok(Printout::default());
        }

        let printed = without_later_namesakes(catalogue, games);
        progress.advance((games.len() - printed.len()) as u64);
        let built: Vec<BuiltGame<'_>> = printed
            .iter()
            .map(|game| BuiltGame::new(catalogue, game, &printed))
            .collect::<Result<_>>()?;
        let mut printout = self.boards.print_bare(&built)?;

        // Each game is a task of its own, since some take far longer than others. All results are
        // gathered, so that the first error is the same however the threads run.
        let papers: Vec<Result<Printout>> = built
            .par_iter()
            .with_max_len(1)
            .map(|game| self.print_game(game))
            .inspect(|_| progress.advance(1))
            .collect();
        for paper in papers {
            printout.append(paper?)?;
        }
        Ok(printout)
    }

    fn print_game(&self, game: &BuiltGame<'_>) -> Result<Printout> {
        let mut printout = self.sheets.print(game)?;
        printout.append(self.boards.print(game)?)?;
        Ok(printout)
    }
}

fn booklet_alone(format: Format) -> Diagnostic {
    let format = format.name();
    let message =
        format!("sheets and boards cannot be written as {format}, so only the booklet is");
    Diagnostic::note(Code::BadOutput, message)
}
