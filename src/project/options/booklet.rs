//! The options of a booklet, and the size and binding of the pages that follow from them.

use std::str::FromStr;

use super::{CommonOptions, Flags, Format, IdleFlags, Options, OutputOptions};
use crate::diagnostic::{Code, Diagnostic, Result};
use crate::document::length::Length;
use crate::render::Paper;
use crate::render::booklet::{Imposition, Layout, PageSetup, PrintShopMargins};

/// The flags that say how pages are laid out, cut and bound.
const PAGE_FLAGS: [&str; 8] = [
    "layout",
    "fold",
    "signature",
    "creep",
    "trim",
    "bleed",
    "crop-marks",
    "games-only",
];

// All lengths here are in millimetres.

/// The smallest page that the layouts are made for, which is A6.
const SMALLEST: Trim = Trim {
    width: 105.0,
    height: 148.0,
};
/// The smallest page that holds large print. It admits both A5 and half a sheet of US Letter.
const SMALLEST_IN_LARGE_PRINT: Trim = Trim {
    width: 139.0,
    height: 210.0,
};
const LONGEST_SIDE: f64 = 500.0;
const MAX_BLEED: f64 = 20.0;
const MAX_CREEP: f64 = 0.5;
/// The thickness of a sheet of office paper.
const USUAL_CREEP: f64 = 0.1;
/// A size that was given in inches may be this much too large, from rounding alone.
const TOLERANCE: f64 = 0.01;

/// What [`Project::booklet`](crate::Project::booklet) prints.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct BookletOptions {
    /// The games, in this order. The default is those of `spielheft.toml`, or else all.
    pub games: Vec<String>,
    /// How games and languages share the pages.
    ///
    /// The default is parallel for several languages, and sequential for one.
    pub layout: Option<Layout>,
    /// Whether to put two pages on each side of a sheet, in the order for folding.
    pub fold: bool,
    /// The most pages in one folded bundle, a multiple of 4.
    ///
    /// By default up to 48 pages make one bundle, and more make bundles of at most 32.
    pub signature: Option<usize>,
    /// The thickness of a sheet, by which inner pages move to the spine. The default is 0.1 mm.
    pub creep: Option<Length>,
    /// The size of the finished page. The default is that of the paper, or half of it if folded.
    pub trim: Option<Trim>,
    /// The paper beyond the finished page, for a print shop to cut off. It rules out `fold`.
    pub bleed: Option<Length>,
    /// Whether to show a print shop where to cut. It rules out `fold`.
    pub crop_marks: bool,
    /// Whether to print rules and examples only.
    pub no_tips: bool,
    /// Whether to print the games' own pages alone, without cover and lists. It rules out `fold`.
    pub games_only: bool,
    /// The files and their look.
    pub output: OutputOptions,
    /// Languages and house rules.
    pub common: CommonOptions,
}

impl Options for BookletOptions {
    fn common(&self) -> &CommonOptions {
        &self.common
    }

    fn list_flags<'a>(&'a mut self, flags: &mut Flags<'a>) {
        flags.keyword("layout", &mut self.layout);
        flags.switch("fold", &mut self.fold);
        flags.restricted("signature", &mut self.signature, parse_signature);
        flags.value("creep", &mut self.creep);
        flags.value("trim", &mut self.trim);
        flags.value("bleed", &mut self.bleed);
        flags.switch("crop-marks", &mut self.crop_marks);
        flags.switch("no-tips", &mut self.no_tips);
        flags.switch("games-only", &mut self.games_only);
        flags.conflict("fold", &["bleed", "crop-marks", "games-only"]);
        self.output.list_flags(flags);
        self.common.list_flags(flags);
    }

    fn list_idle_flags(&self, idle: &mut IdleFlags) {
        let format = self.output.wanted_format().unwrap_or(Format::Pdf);
        self.output.list_idle_for_text(idle);
        self.output.list_idle_colour(Format::Pdf, idle);
        if !Format::PAGED.contains(&format) {
            idle.add(&PAGE_FLAGS, "to HTML or Markdown, which have no pages");
        }
        if !self.fold {
            idle.add(&["signature", "creep"], "without `--fold`");
        }
        if self.trim.is_some() && !self.fold {
            idle.add(
                &["paper"],
                "beside `--trim`, which sets the size of the page",
            );
        }
    }
}

/// The size of a finished page. It is parsed from `148x210`, in millimetres, or from `6x9in`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trim {
    width: f64,
    height: f64,
}

impl FromStr for Trim {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (width, height) = text
            .split_once(['x', 'X', '×'])
            .ok_or("write width and height, such as 148x210")?;
        let shared_unit = unit_of(height).unwrap_or("mm");
        Ok(Self {
            width: parse_side(width, shared_unit)?,
            height: parse_side(height, shared_unit)?,
        })
    }
}

/// Returns what follows the number in a length, if anything does.
fn unit_of(length: &str) -> Option<&str> {
    let is_numeral = |c: char| c.is_ascii_digit() || ".,".contains(c);
    let unit = length.trim().trim_start_matches(is_numeral);
    (!unit.is_empty()).then_some(unit)
}

fn parse_side(side: &str, shared_unit: &str) -> Result<f64, String> {
    let Length(millimetres) = match unit_of(side) {
        Some(_) => side.parse()?,
        None => format!("{}{shared_unit}", side.trim()).parse()?,
    };
    Ok(millimetres)
}

/// Reads the number of pages in a signature, which has four on each of its sheets.
pub fn parse_signature(text: &str) -> Result<usize, String> {
    match text.parse::<usize>() {
        Ok(pages) if pages > 0 && pages.is_multiple_of(4) => Ok(pages),
        _ => Err("give a multiple of 4, such as 16".into()),
    }
}

impl BookletOptions {
    /// Returns the layout, size and binding of the pages of a booklet in so many languages.
    pub(crate) fn page_setup(&self, languages: usize) -> Result<PageSetup> {
        if self.output.is_for_laser() {
            let error =
                Diagnostic::error(Code::BadOutput, "`--style laser` is for boards and mats");
            return Err(error.hint("`--style ink` saves toner"));
        }
        let layout = self.layout.unwrap_or(match languages {
            1 => Layout::Sequential,
            _ => Layout::Parallel,
        });

        let room = self.room_on_paper(layout);
        let page = self.trim.unwrap_or(room);
        self.refuse_bad_size(page, room)?;
        refuse_too_long("bleed", self.bleed, MAX_BLEED)?;
        refuse_too_long("creep", self.creep, MAX_CREEP)?;

        // A booklet that is folded is made at home, even if it is then cut to size.
        let is_trimmed = self.trim.is_some() || self.bleed.is_some() || self.crop_marks;
        let is_for_press = is_trimmed && !self.fold;

        Ok(PageSetup {
            layout,
            width: page.width,
            height: page.height,
            // A print shop folds sheets too, so both need a multiple of four pages.
            bound: self.fold || is_for_press,
            press: is_for_press.then(|| self.print_shop_margins()),
            games_only: self.games_only,
        })
    }

    /// Returns how the pages are put on sheets for folding.
    pub(crate) fn folding(&self) -> Imposition {
        Imposition {
            paper: self.output.print().paper,
            signature: self.signature,
            creep: self.creep.map_or(USUAL_CREEP, |Length(creep)| creep),
        }
    }

    fn print_shop_margins(&self) -> PrintShopMargins {
        let margins = PrintShopMargins::new(self.bleed.map_or(0.0, |Length(bleed)| bleed));
        if self.crop_marks {
            return margins.with_crop_marks();
        }
        margins
    }

    /// Returns the largest page that the paper holds: a whole sheet, or half of one that is folded.
    fn room_on_paper(&self, layout: Layout) -> Trim {
        let needs_a4 = layout == Layout::Parallel || self.output.large_print || self.fold;
        let usual_paper = if needs_a4 { Paper::A4 } else { Paper::A5 };
        let (width, height) = self.output.paper.unwrap_or(usual_paper).size();
        if self.fold {
            return Trim {
                width: height / 2.0,
                height: width,
            };
        }
        Trim { width, height }
    }

    fn refuse_bad_size(&self, page: Trim, room: Trim) -> Result<()> {
        let Trim { width, height } = page;
        let least = if self.output.large_print {
            SMALLEST_IN_LARGE_PRINT
        } else {
            SMALLEST
        };

        if width < least.width || height < least.height || width.max(height) > LONGEST_SIDE {
            let message = format!("a page of {width:.0} × {height:.0} mm is out of range");
            return Err(Diagnostic::error(Code::BadSize, message).hint(format!(
                "pages go from {} × {} to {LONGEST_SIDE} × {LONGEST_SIDE} mm",
                least.width, least.height
            )));
        }

        let fits = width <= room.width + TOLERANCE && height <= room.height + TOLERANCE;
        if self.fold && !fits {
            let message =
                format!("two pages of {width:.0} × {height:.0} mm do not fit on the paper");
            let error = Diagnostic::error(Code::BadSize, message);
            return Err(error.hint("give a larger `--paper`, or a smaller `--trim`"));
        }
        Ok(())
    }
}

fn refuse_too_long(flag: &str, length: Option<Length>, most: f64) -> Result<()> {
    if length.is_some_and(|Length(length)| length > most) {
        let message = format!("`--{flag}` may be at most {most} mm");
        return Err(Diagnostic::error(Code::BadSize, message));
    }
    Ok(())
}
