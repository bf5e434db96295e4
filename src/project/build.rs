//! The job `build`: checks the games, and then prints every booklet, sheet and board.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::board::{self, BoardOptions};
use super::booklet::{self, OddsBoxes};
use super::options::{BookletOptions, CommonOptions, Flags, Format, Options, OutputOptions};
use super::printout::{Destination, Printout};
use super::progress::Meter;
use super::sheet::{self, SheetOptions};
use super::{Call, Done, Failure, Project, check};
use crate::catalogue::{Draft, Game};
use crate::diagnostic::{Code, Diagnostic, Result, Severity};
use crate::document::board::printable::PrintableBoard;
use crate::document::booklet::{Booklet, GameOrder};
use crate::document::sheet::{SheetRequest, usual_players};
use crate::render::board::BoardSetup;
use crate::render::booklet::Layout;
use crate::text::Lang;

/// What [`Project::build`] prints.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BuildOptions {
    /// The games. The default is those of `spielheft.toml`, or else all.
    pub games: Vec<String>,
    /// The folder for the files, and their look.
    pub output: OutputOptions,
    /// Languages and house rules.
    pub common: CommonOptions,
}

impl Options for BuildOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        self.output.list_flags(flags);
        self.common.list_flags(flags);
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
    /// Each kind of document takes its languages, paper and style from the project's defaults for
    /// its own job, and the booklets also take their layout and binding from there.
    pub fn build(&self, options: &BuildOptions) -> Result<Done<Built>, Failure> {
        self.call("build", options, |call, merged| {
            build(call, options, merged)
        })
    }
}

/// One kind of document, with the options and languages that its own job would give it.
struct DocumentKind<O> {
    call: Call,
    options: O,
}

impl<O: Options> DocumentKind<O> {
    fn new(call: &Call, command: &str, given: &O) -> Result<Self> {
        let (call, options) = call.with_options(&[command, "build"], given)?;
        Ok(Self { call, options })
    }
}

struct DocumentKinds {
    booklets: DocumentKind<BookletOptions>,
    sheets: DocumentKind<SheetOptions>,
    boards: DocumentKind<BoardOptions>,
}

/// One of the booklets that a build prints.
struct Edition {
    name: String,
    langs: Vec<Lang>,
    layout: Option<Layout>,
    format: Format,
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
    // A booklet that cannot be made is refused before the long work begins. This tries it in one
    // language, and each edition is set up again with its own.
    kinds.booklets.options.page_setup(1)?;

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
            output: given.output.clone(),
            common: given.common.clone(),
            ..SheetOptions::default()
        };
        let boards = BoardOptions {
            output: given.output.clone(),
            common: given.common.clone(),
            ..BoardOptions::default()
        };
        let mut kinds = Self {
            booklets: DocumentKind::new(call, "booklet", &booklets)?,
            sheets: DocumentKind::new(call, "sheet", &sheets)?,
            boards: DocumentKind::new(call, "board", &boards)?,
        };

        // All go into the build's folder, wherever their own jobs would put them.
        kinds.booklets.options.output.path = merged.output.path.clone();
        kinds.sheets.options.output.path = merged.output.path.clone();
        kinds.boards.options.output.path = merged.output.path.clone();
        Ok(kinds)
    }

    fn print(&self, drafts: Vec<Draft>, order: GameOrder) -> Result<Printout> {
        let games: Vec<Game> = drafts
            .into_iter()
            .map(Draft::validate)
            .collect::<Result<_>>()?;
        // Each game is one step for its own paper, and one for its study for the booklets.
        let steps = 2 * games.len() as u64;
        let progress = self.booklets.call.progress("build", Some(steps));

        // The small documents come first, so that a fault in one shows before the long typesetting.
        let bare_boards = self.boards.print_bare(&games)?;

        // Each game is a task of its own, since some take far longer than others. All results are
        // gathered, so that the first error is the same however the threads run.
        let papers: Vec<Result<Printout>> = games
            .par_iter()
            .with_max_len(1)
            .map(|game| self.print_game(game))
            .inspect(|_| progress.advance(1))
            .collect();
        let papers: Vec<Printout> = papers.into_iter().collect::<Result<_>>()?;

        let mut printout = self.booklets.print(&games, order, &*progress)?;
        printout.append(bare_boards)?;
        for paper in papers {
            printout.append(paper)?;
        }
        Ok(printout)
    }

    /// Prints one game's sheets, and its board if it has one.
    fn print_game(&self, game: &Game) -> Result<Printout> {
        let mut printout = self.sheets.print(game)?;
        if game.board().is_some() {
            let printable = board::of_game(&self.boards.call, game, None)?;
            let name = format!("boards/games/{}", game.id);
            self.boards.add(&printable, &name, &mut printout)?;
        }
        Ok(printout)
    }
}

impl DocumentKind<BookletOptions> {
    fn print(&self, games: &[Game], order: GameOrder, progress: &dyn Meter) -> Result<Printout> {
        let call = &self.call;
        let studies = booklet::study(call, games, OddsBoxes::Shown, progress)?;
        let palette = self.options.output.print().style.palette();
        progress.show_time();

        let mut printout = Printout::default();
        for edition in self.editions() {
            let options = BookletOptions {
                layout: edition.layout,
                ..self.options.clone()
            };
            let setup = options.page_setup(edition.langs.len())?;
            let booklet = Booklet::new(&call.catalogue, &studies, &edition.langs, order, palette)?;
            let destination = Destination::new(&options.output, &edition.name, edition.format);
            let printed = booklet::typeset(call, booklet, &options, setup, &destination)?;
            printout.append(printed.printout)?;
        }
        Ok(printout)
    }

    /// Returns the booklet as `booklet` prints it, and a web page.
    ///
    /// Unless the project has settled on a layout, a compact booklet and one for each language
    /// follow.
    fn editions(&self) -> Vec<Edition> {
        let langs = self.call.paper_langs();
        let layout = self.options.layout;
        let mut editions = vec![
            Edition::pdf("booklet", &langs, layout),
            Edition {
                format: Format::Html,
                ..Edition::pdf("booklet", &langs, None)
            },
        ];
        if layout.is_some() {
            return editions;
        }

        editions.push(Edition::pdf(
            "booklet-compact",
            &langs,
            Some(Layout::Compact),
        ));
        if langs.len() > 1 {
            for lang in langs {
                editions.push(Edition::pdf(&format!("booklet-{lang}"), &[lang], None));
            }
        }
        editions
    }
}

impl Edition {
    fn pdf(name: &str, langs: &[Lang], layout: Option<Layout>) -> Self {
        Self {
            name: name.to_owned(),
            langs: langs.to_vec(),
            layout,
            format: Format::Pdf,
        }
    }
}

impl DocumentKind<SheetOptions> {
    /// Prints a game's sheet, and that of each variant that has a `[sheet]` of its own.
    fn print(&self, game: &Game) -> Result<Printout> {
        let mut printout = Printout::default();
        self.add(game, &mut printout)?;
        if game.is_first_variant() {
            for variant in self.call.catalogue.variants(game)? {
                if sheet_source(&variant) != sheet_source(game) {
                    self.add(&variant, &mut printout)?;
                }
            }
        }
        Ok(printout)
    }

    fn add(&self, game: &Game, printout: &mut Printout) -> Result<()> {
        let langs = self.call.paper_langs();
        let names = vec![None; usual_players(game)];
        let sheet = sheet::make(&self.call, game, &SheetRequest::new(&langs, &names))?;
        let name = format!("sheets/{}", sheet::file_name(game, &sheet));

        let output = &self.options.output;
        let pages = sheet::lay_out(&self.call, &[sheet], output)?;
        for format in [Format::Pdf, Format::Svg] {
            printout.add_pages(&Destination::new(output, &name, format), &pages)?;
        }
        Ok(())
    }
}

/// Returns the text at which a game's file defines its sheet.
///
/// A variant without a sheet of its own has the game's text, so this tells the two kinds apart.
fn sheet_source(game: &Game) -> Option<String> {
    let sheet = game.definition.sheet.as_ref()?;
    Some(game.place(sheet.span())?.text().to_owned())
}

impl DocumentKind<BoardOptions> {
    /// Prints each board that the games are played on, without any game's marks.
    fn print_bare(&self, games: &[Game]) -> Result<Printout> {
        let boards: BTreeMap<_, _> = games
            .iter()
            .filter_map(Game::board)
            .map(|board| (&board.id, board))
            .collect();

        let langs = self.call.paper_langs();
        let mut printout = Printout::default();
        for (id, board) in boards {
            let printable = PrintableBoard::bare(&self.call.catalogue, board.clone(), &langs)?;
            self.add(&printable, &format!("boards/{id}"), &mut printout)?;
        }
        Ok(printout)
    }

    fn add(&self, printable: &PrintableBoard, name: &str, printout: &mut Printout) -> Result<()> {
        let output = &self.options.output;
        for format in [Format::Svg, Format::Pdf] {
            let setup = BoardSetup {
                plain_svg: format == Format::Svg,
                print: output.print(),
                ..BoardSetup::default()
            };
            let destination = Destination::new(output, name, format);
            board::add(&self.call, printable, setup, &destination, printout)?;
        }
        Ok(())
    }
}
