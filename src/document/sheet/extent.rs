//! How much there is of a sheet, and smaller samples of it, by which its pages are counted before
//! all of them are laid out.

use super::PrintedSheet;
use super::body::Body;
use super::rows::SheetRow;
use super::series::Series;

/// What decides how many pages a sheet takes, apart from the height of a name.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct SheetLengthKey<'a> {
    title: &'a str,
    players: usize,
    series: Option<Series>,
    prints: usize,
    boxes: usize,
    has_rule_card: bool,
}

impl PrintedSheet {
    /// Returns a key that is the same for sheets of equally many pages, so that only one of them
    /// has to be laid out to count the pages of all.
    pub fn length_key(&self) -> SheetLengthKey<'_> {
        SheetLengthKey {
            title: self.title(),
            players: self.sides.iter().map(Vec::len).sum(),
            series: self.series,
            prints: self.prints(),
            boxes: self.boxes(),
            has_rule_card: self.rules.is_some(),
        }
    }

    /// Returns the game's title in the sheet's first language.
    pub fn title(&self) -> &str {
        &self.head.texts[0].title
    }

    /// Returns whether a rule card comes before the sheet itself.
    pub fn has_extra_rule_card(&self) -> bool {
        self.rules.is_some() && !self.is_rule_card()
    }

    /// Returns how many people or sides each get a sheet or a slip of their own. It is 1 if the
    /// whole table shares one.
    pub fn holders(&self) -> usize {
        match &self.body {
            Some(Body::Slips(_) | Body::Table { each: true, .. }) if self.owners.is_empty() => {
                self.sides.len()
            }
            Some(Body::Slips(_) | Body::Table { .. } | Body::Tally { .. }) => {
                self.owners.len().max(1)
            }
            Some(Body::Mat { .. } | Body::Cards { .. }) | None => 1,
        }
    }

    /// Returns how often the sheet, or its slip, is printed in all.
    pub fn prints(&self) -> usize {
        self.holders() * self.copies
    }

    /// Returns the same sheet, printed so often and for nobody in particular.
    pub fn with_prints(&self, prints: usize) -> Self {
        let mut sample = self.clone();
        sample.copies = prints;
        sample.owners.clear();
        if matches!(
            self.body,
            Some(Body::Slips(_) | Body::Table { each: true, .. })
        ) {
            sample.sides.truncate(1);
        }
        sample
    }

    /// Returns the rows of a table. Other kinds of sheet have none.
    pub fn rows(&self) -> &[SheetRow] {
        match &self.body {
            Some(Body::Table { rows, .. }) => rows,
            _ => &[],
        }
    }

    /// Returns how many boxes and circles a table has for all its sides.
    pub fn boxes(&self) -> usize {
        let columns = match &self.body {
            Some(Body::Table { columns, .. }) => columns.len().max(1),
            _ => 1,
        };
        self.sides.len() * columns * self.rows().iter().map(SheetRow::boxes).sum::<usize>()
    }

    /// Returns one print of the sheet, with only one of every `stride` rows and no rule card.
    pub fn thinned(&self, stride: usize) -> Self {
        let mut sample = self.with_prints(1);
        sample.rules = None;
        if let Some(Body::Table { rows, spare, .. }) = &mut sample.body {
            *rows = rows.iter().step_by(stride).cloned().collect();
            *spare = None;
        }
        sample
    }
}
