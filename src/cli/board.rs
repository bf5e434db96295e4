//! `spielheft board`: boards for the screen, the printer and the laser cutter.

use std::sync::Arc;

use super::context::Context;
use super::output::Output;
use super::output_args::{Format, OutputArgs};
use crate::board::Board;
use crate::catalogue::Game;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::board::subject::Subject;
use crate::document::length::Length;
use crate::render::Style;
use crate::render::board::{self, Printed, Size, Wish};

#[derive(clap::Args)]
pub struct Args {
    /// Boards, or games: a game adds its starting marks and pieces to cut out
    #[arg(required = true, value_name = "BOARD|GAME")]
    names: Vec<String>,
    /// The longest outer edge, such as 40cm or 16in
    #[arg(long, group = "scale", value_name = "LENGTH")]
    size: Option<Length>,
    /// Fit pieces of this diameter, such as 14mm
    #[arg(long, group = "scale", value_name = "LENGTH")]
    piece: Option<Length>,
    /// The largest board that fits on this many sheets
    #[arg(long, group = "scale", value_name = "N", value_parser = clap::value_parser!(u16).range(1..=500))]
    pages: Option<u16>,
    /// Spread a board that is too large for the paper over several sheets
    #[arg(long)]
    tile: bool,
    /// Only the board, even where a game has the same name
    #[arg(long)]
    bare: bool,
    /// How many get pieces and starting marks [default: as many as may play, up to 4]
    #[arg(long, value_name = "N", conflicts_with = "bare")]
    players: Option<usize>,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args, context: &Context) -> Result<()> {
    let tile = args.tile || args.pages.is_some();
    if tile && args.output.style == Style::Laser {
        let message =
            "`--style laser` draws a board in one piece, so `--tile` and `--pages` do not apply";
        return Err(
            Diagnostic::error(Code::BadSize, message).hint("give a `--size` that fits your cutter")
        );
    }
    let format = args.output.format(if tile {
        &Format::PAGED
    } else {
        &[Format::Svg, Format::Pdf, Format::Png]
    })?;
    let size = match (args.size, args.piece, args.pages) {
        (Some(Length(length)), ..) => Size::Outer(length),
        (_, Some(Length(diameter)), _) => Size::Piece(diameter),
        (.., Some(sheets)) => Size::Pages(sheets.into()),
        _ => Size::Free,
    };
    let wish = Wish {
        size,
        tile,
        plain_svg: format == Format::Svg && !tile,
        print: args.output.print(),
    };
    let mut output = args.output.start();
    for subject in subjects(&args, context)? {
        output.append(files(
            context,
            &subject,
            &subject.name,
            wish,
            format,
            &args.output,
        )?)?;
    }
    output.finish(context)
}

/// What `build` writes for a board, or for a game on one: SVG and PDF, in `boards/`.
pub fn build(context: &Context, subject: &Subject, args: &OutputArgs) -> Result<Output> {
    let mut output = args.start();
    for format in [Format::Svg, Format::Pdf] {
        let wish = Wish {
            plain_svg: format == Format::Svg,
            print: args.print(),
            ..Wish::default()
        };
        output.append(files(
            context,
            subject,
            &format!("boards/{}", subject.name),
            wish,
            format,
            args,
        )?)?;
    }
    Ok(output)
}

/// A name means a game if there is one, and else a board.
fn subjects(args: &Args, context: &Context) -> Result<Vec<Subject>> {
    let (catalogue, langs) = (&context.catalogue, context.paper_langs()?);
    let (boards, games) = (Board::ids(&catalogue.files), catalogue.ids());
    let is_board = |name: &&String| boards.contains(name) && (args.bare || !games.contains(name));
    let named: Vec<&String> = args.names.iter().filter(|name| !is_board(name)).collect();
    let mut games: Vec<Game> = Vec::new();
    if !named.is_empty() {
        games = catalogue
            .games(&named, &context.house_rules)
            .map_err(|error| match error.code {
                Code::UnknownGame => error.hint(format!("the boards are {}", boards.join(", "))),
                _ => error,
            })?;
    } else if !context.house_rules.is_empty() || args.players.is_some() {
        return Err(Diagnostic::error(
            Code::NoGame,
            "`--set` and `--players` need a game, and only a board is named",
        ));
    }
    let mut games = games.iter();
    let subject = |name: &String| match if is_board(&name) { None } else { games.next() } {
        None => Subject::bare(
            catalogue,
            Arc::new(Board::load(&catalogue.files, name)?),
            &langs,
        ),
        Some(game) if args.bare => Subject::bare_game(catalogue, game, &langs),
        Some(game) => Subject::game(catalogue, game, args.players, &langs),
    };
    args.names.iter().map(subject).collect()
}

/// The board's file, and `<name>-pieces` beside it where the pieces need a file of their own.
fn files(
    context: &Context,
    subject: &Subject,
    name: &str,
    wish: Wish,
    format: Format,
    args: &OutputArgs,
) -> Result<Output> {
    let printout = board::print(&context.catalogue.files, subject, wish)?;
    let write = |args: &OutputArgs, name: &str, printed| {
        let mut output = args.start();
        match printed {
            Printed::Svg(svg) => output.add(name, format, svg.into_bytes(), 1)?,
            Printed::Pages(pages) => output.add_pages(name, format, &pages)?,
        }
        Ok(output)
    };
    let mut output = write(args, name, printout.board)?;
    if let Some(pieces) = printout.pieces {
        let beside = args.file().map(|file| {
            let mut name = file.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-pieces.{}", format.extension()));
            file.with_file_name(name)
        });
        let args = OutputArgs {
            output: beside.or_else(|| args.output.clone()),
            ..args.clone()
        };
        output.append(write(&args, &format!("{name}-pieces"), pieces)?)?;
    }
    Ok(output)
}
