//! `spielheft booklet`: the rules of many games.

use super::shared_args::OutputArgs;
use super::terminal::Terminal;
use super::values;
use crate::diagnostic::Result;
use crate::document::length::Length;
use crate::project::PrintedBooklet;
use crate::project::options::{BookletOptions, CommonOptions, Format, Trim, parse_signature};
use crate::render::booklet::Layout;

/// The arguments of `booklet`.
#[derive(clap::Args)]
#[command(mut_arg("format", |arg| arg.value_parser(values::format(&Format::FOR_DOCUMENTS))))]
pub struct BookletArgs {
    /// The games, in this order [default: those of spielheft.toml, or all]
    #[arg(value_name = "GAME")]
    games: Vec<String>,
    /// How games and languages share the pages [default: parallel for several languages,
    /// sequential for one]
    #[arg(long, ignore_case = true, value_parser = values::layout())]
    layout: Option<Layout>,
    /// Put two pages on each side of a sheet, in the order for folding
    #[arg(long, conflicts_with_all = ["bleed", "crop_marks"])]
    fold: bool,
    /// With --fold: the most pages in one folded bundle [default: 32, if there are over 48]
    #[arg(long, value_name = "PAGES", value_parser = parse_signature)]
    signature: Option<usize>,
    /// With --fold: the thickness of a sheet, by which inner pages move towards the spine
    /// [default: 0.1mm]
    #[arg(long, value_name = "LENGTH")]
    creep: Option<Length>,
    /// The size of the finished page, such as 148x210 (millimetres) or 6x9in
    #[arg(long, value_name = "WxH")]
    trim: Option<Trim>,
    /// Paper beyond the finished page, for a print shop to cut off, such as 3mm
    #[arg(long, value_name = "LENGTH")]
    bleed: Option<Length>,
    /// Show a print shop where to cut
    #[arg(long)]
    crop_marks: bool,
    /// Print rules and examples only
    #[arg(long)]
    no_tips: bool,
    /// Print the games' own pages, without cover, contents, general rules and index
    #[arg(long, conflicts_with = "fold")]
    games_only: bool,
    #[command(flatten)]
    output: OutputArgs,
}

impl BookletArgs {
    /// Returns the options that these arguments stand for.
    pub fn options(self, common: CommonOptions) -> BookletOptions {
        BookletOptions {
            games: self.games,
            layout: self.layout,
            fold: self.fold,
            signature: self.signature,
            creep: self.creep,
            trim: self.trim,
            bleed: self.bleed,
            crop_marks: self.crop_marks,
            no_tips: self.no_tips,
            games_only: self.games_only,
            output: self.output.options(),
            common,
        }
    }
}

/// Writes and lists the booklet's files, and says how to print and fold them.
pub fn tell(terminal: &Terminal, booklet: PrintedBooklet) -> Result<()> {
    terminal.write(&booklet.printout)?;
    terminal.print(&booklet.printout, || {
        let files = terminal.list_files(&booklet.printout)?;
        Ok(files + &folding_advice(terminal, &booklet)?)
    })
}

fn folding_advice(terminal: &Terminal, booklet: &PrintedBooklet) -> Result<String> {
    let signatures = &booklet.signatures;
    if signatures.is_empty() {
        return Ok(String::new());
    }
    let texts = terminal.texts()?;
    let sheets: Vec<String> = signatures.iter().map(usize::to_string).collect();
    let args = [
        ("bundles", signatures.len().into()),
        ("sheets", texts.list(&sheets).into()),
    ];
    let mut lines = vec![texts.format("fold-bundles", &args)];
    if booklet.has_cut_lines {
        lines.push(texts.get("fold-cut"));
    }
    lines.push(texts.get("fold-flip"));
    Ok(lines.join("\n"))
}
