//! `spielheft build`: checks the games, and then writes every booklet, sheet and board.

use std::collections::BTreeMap;
use std::path::Path;

use clap::{CommandFactory, FromArgMatches};
use rayon::prelude::*;

use super::context::{Context, Global};
use super::output::Output;
use super::output_args::{Format, OutputArgs};
use super::progress::Progress;
use super::{Cli, board, booklet, check, defaults, sheet};
use crate::catalogue::Game;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::board::subject::Subject;
use crate::document::booklet::Booklet;
use crate::document::sheet::{Request, Sheet, usual_players};
use crate::render::booklet::Layout;

#[derive(clap::Args)]
pub struct Args {
    /// The games [default: those of spielheft.toml, or all]
    #[arg(value_name = "GAME")]
    games: Vec<String>,
    #[command(flatten)]
    output: OutputArgs,
}

pub fn run(args: Args, context: &Context) -> Result<()> {
    if args.output.file().is_some() {
        return Err(Diagnostic::error(
            Code::BadOutput,
            "`build` writes many files, so `-o` must name a folder",
        )
        .hint("end its name with `/`"));
    }
    let (games, sorted) = booklet::games(context, &args.games)?;
    let (for_booklets, mut booklet_args) = as_command::<booklet::Args>(context, "booklet")?;
    let (for_sheets, sheet_args) = as_command::<OutputArgs>(context, "sheet")?;
    let (for_boards, board_args) = as_command::<OutputArgs>(context, "board")?;
    let here = |own: OutputArgs| OutputArgs {
        output: args.output.output.clone(),
        ..own
    };
    let (sheet_args, board_args) = (here(sheet_args), here(board_args));
    booklet_args.output = here(booklet_args.output);
    booklet_args.making(1)?;
    if !check::passes(context, &games)? {
        return Ok(());
    }
    let progress = Progress::new("build", Some(2 * games.len() as u64));
    let mut parts = vec![bare_boards(&for_boards, &games, &board_args)];
    parts.par_extend(games.par_iter().with_max_len(1).map(|game| {
        let mut output = sheets(&for_sheets, game, &sheet_args)?;
        if game.definition.board.is_some() {
            let subject = Subject::game(
                &for_boards.catalogue,
                game,
                None,
                &for_boards.paper_langs()?,
            )?;
            output.append(board::build(
                &for_boards,
                &Subject {
                    name: format!("games/{}", game.id),
                    ..subject
                },
                &board_args,
            )?)?;
        }
        progress.advance(1);
        Ok(output)
    }));
    let parts = parts.into_iter().collect::<Result<Vec<_>>>()?;
    let mut output = booklets(&for_booklets, &games, sorted, booklet_args, &progress)?;
    parts.into_iter().try_for_each(|part| output.append(part))?;
    drop(progress);
    let files = output.write()?;
    context.print(&serde_json::json!({ "files": files }), || {
        let texts = context.texts()?;
        let mut folders = BTreeMap::<&Path, usize>::new();
        files.iter().for_each(|file| {
            *folders
                .entry(Path::new(&file.path).parent().unwrap_or(Path::new("")))
                .or_default() += 1
        });
        let line = |(folder, count): (&Path, usize)| {
            texts.format(
                "built-folder",
                &[
                    ("path", folder.join("").display().to_string().into()),
                    ("files", count.into()),
                ],
            )
        };
        Ok(folders.into_iter().map(line).collect::<Vec<_>>().join("\n"))
    })
}

/// What the typed flags and the project's defaults would mean to another command.
fn as_command<T: FromArgMatches>(context: &Context, command: &'static str) -> Result<(Context, T)> {
    let program = Cli::command();
    let other = program
        .find_subcommand(command)
        .cloned()
        .expect("the command exists");
    // Under this name it reads the typed line, which need not name a game.
    let other = other.name("build").mut_args(|arg| arg.required(false));
    let stand_in = clap::Command::new("spielheft")
        .args(program.get_arguments())
        .subcommand(other);
    let matches = defaults::complete(
        &stand_in,
        &[command, "build"],
        &context.typed,
        &context.catalogue,
    )?;
    let unreadable = |error: clap::Error| Diagnostic::error(Code::BadValue, error.to_string());
    let args = T::from_arg_matches(matches.subcommand().map_or(&matches, |(_, own)| own))
        .map_err(unreadable)?;
    let global = Global::from_arg_matches(&matches).map_err(unreadable)?;
    Ok((
        Context::new(
            global,
            context.catalogue.files.clone(),
            context.typed.clone(),
        )?,
        args,
    ))
}

/// The booklet as `booklet` makes it, and a web page. Unless the project has settled on a layout, also a compact one
/// and one for each language.
fn booklets(
    context: &Context,
    games: &[Game],
    sorted: bool,
    mut args: booklet::Args,
    progress: &Progress,
) -> Result<Output> {
    let langs = context.paper_langs()?;
    let studies = booklet::studies(context, games, args.output.style, true, progress)?;
    let mut wanted = vec![
        ("booklet".to_owned(), &langs[..], args.layout, Format::Pdf),
        ("booklet".into(), &langs, None, Format::Html),
    ];
    if args.layout.is_none() {
        wanted.push((
            "booklet-compact".into(),
            &langs,
            Some(Layout::Compact),
            Format::Pdf,
        ));
        let each = langs.chunks(1).filter(|_| langs.len() > 1);
        wanted.extend(each.map(|lang| (format!("booklet-{}", lang[0]), lang, None, Format::Pdf)));
    }
    let mut output = args.output.start();
    for (name, langs, layout, format) in wanted {
        let booklet = Booklet::new(&context.catalogue, &studies, langs, sorted)?;
        args.layout = layout;
        progress.meanwhile(|| {
            args.add(
                context,
                &booklet,
                args.making(langs.len())?,
                format,
                &name,
                &mut output,
            )
        })?;
    }
    Ok(output)
}

/// A game's paper, and that of each variant whose paper differs.
fn sheets(context: &Context, game: &Game, args: &OutputArgs) -> Result<Output> {
    let (catalogue, langs, mut output) = (&context.catalogue, context.paper_langs()?, args.start());
    let paper = |game: &Game| {
        game.definition
            .sheet
            .as_ref()
            .and_then(|sheet| game.place(sheet.span()))
            .map(|place| place.text().to_owned())
    };
    let mut games = vec![game.clone()];
    if game.is_first_variant() {
        games.extend(
            catalogue
                .variants(game)?
                .into_iter()
                .filter(|variant| paper(variant) != paper(game)),
        );
    }
    for game in games {
        let names = vec![None; usual_players(&game)];
        let sheet = Sheet::new(&catalogue.files, &game, &Request::new(&langs, &names))?;
        let name = format!("sheets/{}", sheet::file_name(&game, &sheet));
        sheet::add(
            context,
            args,
            &mut output,
            &name,
            &[Format::Pdf, Format::Svg],
            vec![sheet],
        )?;
    }
    Ok(output)
}

/// Each board that the games are played on, without any game's marks.
fn bare_boards(context: &Context, games: &[Game], args: &OutputArgs) -> Result<Output> {
    let boards: BTreeMap<_, _> = games
        .iter()
        .filter_map(Game::board)
        .map(|board| (&board.id, board.clone()))
        .collect();
    let mut output = args.start();
    for board in boards.into_values() {
        output.append(board::build(
            context,
            &Subject::bare(&context.catalogue, board, &context.paper_langs()?)?,
            args,
        )?)?;
    }
    Ok(output)
}
