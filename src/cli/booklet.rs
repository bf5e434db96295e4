//! `spielheft booklet`: the rules of many games, for reading, folding, a print shop, a phone or a wiki.

use std::str::FromStr;

use rayon::prelude::*;

use super::context::Context;
use super::output::Output;
use super::output_args::{Format, OutputArgs};
use super::progress::Progress;
use crate::catalogue::Game;
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::booklet::{Booklet, Study};
use crate::document::length::Length;
use crate::render::booklet::{self, Fold, Layout, Making, Press};
use crate::render::{Paper, Style};

const FORMATS: [Format; 5] = [
    Format::Pdf,
    Format::Svg,
    Format::Png,
    Format::Html,
    Format::Md,
];

/// The smallest pages that the layouts are made for, in millimetres: ordinary, and in large print.
const SMALLEST: [(f64, f64); 2] = [(105.0, 148.0), (139.0, 210.0)];
const LARGEST: f64 = 500.0;
const MAX_BLEED: f64 = 20.0;
const MAX_CREEP: f64 = 0.5;

#[derive(clap::Args)]
pub struct Args {
    /// The games, in this order [default: those of spielheft.toml, or all]
    #[arg(value_name = "GAME")]
    games: Vec<String>,
    /// How games and languages share the pages [default: parallel for several languages, sequential for one]
    #[arg(long, ignore_case = true)]
    pub layout: Option<Layout>,
    /// Put two pages on each side of a sheet, in the order for folding
    #[arg(long, conflicts_with_all = ["bleed", "crop_marks"])]
    fold: bool,
    /// With --fold: the most pages in one folded bundle [default: 32, if there are over 48]
    #[arg(long, value_name = "PAGES", value_parser = signature)]
    signature: Option<usize>,
    /// With --fold: the thickness of a sheet, by which inner pages move towards the spine [default: 0.1mm]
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
    #[command(flatten)]
    pub output: OutputArgs,
}

/// Width and height in millimetres.
#[derive(Clone, Copy)]
struct Trim(f64, f64);

impl FromStr for Trim {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (width, height) = text
            .split_once(['x', 'X', '×'])
            .ok_or("write width and height, such as 148x210")?;
        let unit = |side: &str| {
            side.trim_start_matches(|c: char| c.is_ascii_digit() || ".,".contains(c))
                .to_owned()
        };
        let shared = Some(unit(height.trim()))
            .filter(|unit| !unit.is_empty())
            .unwrap_or("mm".into());
        let length = |side: &str| {
            format!("{side}{}", if unit(side).is_empty() { &shared } else { "" }).parse::<Length>()
        };
        Ok(Self(length(width.trim())?.0, length(height.trim())?.0))
    }
}

fn signature(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .ok()
        .filter(|pages: &usize| *pages > 0 && pages.is_multiple_of(4))
        .ok_or("give a multiple of 4, such as 16")
}

fn bad_size(message: String) -> Diagnostic {
    Diagnostic::error(Code::BadSize, message)
}

pub fn run(args: Args, context: &Context) -> Result<()> {
    let (format, langs) = (args.output.format(&FORMATS)?, context.paper_langs()?);
    let making = args.making(langs.len())?;
    let (games, sorted) = games(context, &args.games)?;
    let with_odds = making.layout != Layout::Compact || !Format::PAGED.contains(&format);
    let progress = Progress::new("booklet", Some(games.len() as u64));
    let studies = studies(context, &games, args.output.style, with_odds, &progress)?;
    let booklet = Booklet::new(&context.catalogue, &studies, &langs, sorted)?;
    let mut output = args.output.start();
    let advice = progress
        .meanwhile(|| args.add(context, &booklet, making, format, "booklet", &mut output))?;
    drop(progress);
    output.finish_with(context, &advice)
}

/// The named games, or the project's, or all; and whether their order is left to us.
pub fn games(context: &Context, named: &[String]) -> Result<(Vec<Game>, bool)> {
    let catalogue = &context.catalogue;
    let mut names: Vec<&str> = named.iter().map(String::as_str).collect();
    for saved in catalogue.settings.games.iter().filter(|_| named.is_empty()) {
        catalogue
            .plain(saved)
            .map_err(|error| error.or_at(catalogue.settings_source.place(saved.span())))?;
        names.push(saved);
    }
    let mut games = catalogue.games(&names, &context.house_rules)?;
    let mut seen = std::collections::BTreeSet::new();
    games.retain(|game| seen.insert((game.source.path.clone(), game.name())));
    Ok((games, names.is_empty()))
}

pub fn studies(
    context: &Context,
    games: &[Game],
    style: Style,
    with_odds: bool,
    progress: &Progress,
) -> Result<Vec<Study>> {
    let study = |game| {
        booklet::study(&context.catalogue, game, style, with_odds).inspect(|_| progress.advance(1))
    };
    // Collected whole, so that the first error is the same however threads run.
    games
        .par_iter()
        .with_max_len(1)
        .map(study)
        .collect::<Vec<_>>()
        .into_iter()
        .collect()
}

impl Args {
    pub fn making(&self, langs: usize) -> Result<Making> {
        let layout = self.layout.unwrap_or(if langs > 1 {
            Layout::Parallel
        } else {
            Layout::Sequential
        });
        let output = &self.output;
        if output.style == Style::Laser {
            return Err(Diagnostic::error(
                Code::BadOutput,
                "`--style laser` is for boards and mats",
            )
            .hint("`--style ink` saves toner"));
        }
        let is_wide = layout == Layout::Parallel || output.large_print;
        let sheet = output
            .paper
            .unwrap_or(if is_wide || self.fold {
                Paper::A4
            } else {
                Paper::A5
            })
            .size();
        let room = if self.fold {
            (sheet.1 / 2.0, sheet.0)
        } else {
            sheet
        };
        let (width, height) = self
            .trim
            .map_or(room, |Trim(width, height)| (width, height));
        let (least_width, least_height) = SMALLEST[usize::from(output.large_print)];
        if width < least_width || height < least_height || width.max(height) > LARGEST {
            let range = format!("from {least_width} × {least_height} to {LARGEST} × {LARGEST} mm");
            return Err(bad_size(format!(
                "a page of {width:.0} × {height:.0} mm is out of range"
            ))
            .hint(format!("pages go {range}")));
        }
        if self.fold && (width > room.0 + 0.01 || height > room.1 + 0.01) {
            let message =
                format!("two pages of {width:.0} × {height:.0} mm do not fit on the paper");
            return Err(bad_size(message).hint("give a larger `--paper`, or a smaller `--trim`"));
        }
        for (flag, length, most) in [
            ("bleed", self.bleed, MAX_BLEED),
            ("creep", self.creep, MAX_CREEP),
        ] {
            if length.is_some_and(|Length(length)| length > most) {
                return Err(bad_size(format!("`--{flag}` may be at most {most} mm")));
            }
        }
        let for_press =
            !self.fold && (self.trim.is_some() || self.bleed.is_some() || self.crop_marks);
        let press = for_press.then(|| {
            Press::new(
                self.bleed.map_or(0.0, |Length(bleed)| bleed),
                self.crop_marks,
            )
        });
        Ok(Making {
            layout,
            width,
            height,
            bound: self.fold || for_press,
            press,
        })
    }

    /// Adds the booklet as `name`, and gives advice on how to print it.
    pub fn add(
        &self,
        context: &Context,
        booklet: &Booklet,
        making: Making,
        format: Format,
        name: &str,
        output: &mut Output,
    ) -> Result<String> {
        let (catalogue, print) = (&context.catalogue, self.output.print());
        let pages = || booklet::pages(catalogue, booklet, making, &print);
        match format {
            Format::Html => output.add(
                name,
                format,
                booklet::html(catalogue, booklet, &print)?.into_bytes(),
                1,
            )?,
            Format::Md => output.add(
                name,
                format,
                booklet::markdown(catalogue, booklet)?.into_bytes(),
                1,
            )?,
            _ if self.fold => {
                let fold = Fold {
                    paper: print.paper,
                    signature: self.signature,
                    creep: self.creep.map_or(0.1, |creep| creep.0),
                };
                let pages = pages()?;
                let sheets = fold.impose(&pages);
                match format {
                    Format::Pdf => {
                        output.add(name, format, booklet::folded_pdf(&sheets)?, sheets.count())?
                    }
                    _ => output.add_pages(name, format, &sheets)?,
                }
                return advice(context, &fold.signatures(pages.count()));
            }
            Format::Pdf => {
                let pages = pages()?;
                output.add(
                    name,
                    format,
                    booklet::reading_pdf(&catalogue.files, &pages, making)?,
                    pages.count(),
                )?;
            }
            _ => output.add_pages(name, format, &pages()?)?,
        }
        Ok(String::new())
    }
}

fn advice(context: &Context, signatures: &[usize]) -> Result<String> {
    let texts = context.texts()?;
    let sheets = texts.list(&signatures.iter().map(usize::to_string).collect::<Vec<_>>());
    let bundles = texts.format(
        "fold-bundles",
        &[
            ("bundles", signatures.len().into()),
            ("sheets", sheets.into()),
        ],
    );
    Ok(format!("{bundles}\n{}", texts.get("fold-flip")))
}
