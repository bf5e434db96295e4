//! The scoresheets, slips, mats, cards and rule cards of a build.

use serde_json::{Value, json};

use super::kind::DocumentKind;
use super::variants::{BuiltGame, untitled};
use crate::catalogue::Game;
use crate::diagnostic::Result;
use crate::document::sheet::{PrintedSheet, SheetRequest, usual_players};
use crate::project::options::Format;
use crate::project::printout::{Destination, Printout};
use crate::project::sheet::{self, SheetOptions};
use crate::render::Plate;

impl DocumentKind<SheetOptions> {
    /// Prints a game's sheet, and that of each variant whose sheet differs from it.
    pub fn print(&self, built: &BuiltGame<'_>) -> Result<Printout> {
        let mut printout = Printout::default();
        self.add(built.game, &mut printout)?;

        for variant in &built.variants {
            if self.untitled_data(variant)? != self.untitled_data(built.game)? {
                self.add(variant, &mut printout)?;
            }
        }
        Ok(printout)
    }

    /// Returns all that a template is told of a game's sheet, apart from its title.
    fn untitled_data(&self, game: &Game) -> Result<Value> {
        let mut sheet = self.make(game, Format::Pdf)?;
        sheet.head = untitled(&sheet.head);
        Ok(json!(sheet))
    }

    fn add(&self, game: &Game, printout: &mut Printout) -> Result<()> {
        let output = &self.options.output;
        for format in self.formats(&[Format::Pdf, Format::Svg]) {
            let sheet = self.make(game, format)?;
            let name = format!("sheets/{}", sheet::file_name(game, &sheet));
            let destination = Destination::new(output, &name, format);
            if format != Format::Dxf {
                let pages = sheet::lay_out(&self.call, &[sheet], output)?;
                printout.add_pages(&destination, &pages)?;
            } else if sheet.can_be_engraved() {
                printout.add_plate(&destination, &self.plate(&sheet)?)?;
            }
        }
        Ok(())
    }

    fn plate(&self, sheet: &PrintedSheet) -> Result<Plate> {
        let cutting = self.options.cutting.settings(&self.options.output)?;
        let figure = sheet.plate()?;
        self.with_holes_if_they_fit(cutting, |cutting| {
            sheet::plate(&self.call, figure.clone(), cutting)
        })
    }

    /// Makes a game's sheet without names, for the default number of players if the game takes it.
    fn make(&self, game: &Game, format: Format) -> Result<PrintedSheet> {
        let players = self.options.people.players;
        let players = players.filter(|&players| game.seating(players).is_ok());
        let names = vec![None; players.unwrap_or_else(|| usual_players(game))];

        let langs = self.call.paper_langs();
        let mut request = SheetRequest::new(&langs, &names);
        // Copies and rule cards are for the printer. A picture shows the sheet once, so that the
        // name of its file does not depend on them.
        if format == Format::Pdf {
            request.copies = self.options.copies.unwrap_or(1);
            request.rules = self.options.rules;
        }
        sheet::make(&self.call, game, &request, &self.options.output)
    }
}
