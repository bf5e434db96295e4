//! The figure `mat`: the game's own mat, with the counters that each throw lays or takes.

use serde::Serialize;

use super::feed::{Feed, Moment};
use super::miniature::{Miniature, MiniaturePart, open_fields};
use super::panel::{self, PanelHead, Step};
use crate::catalogue::marks::MarkRun;
use crate::definition::Literal;
use crate::definition::figure::mat::{DeclaredBets, DeclaredMat};
use crate::definition::sheet::{Outline, SheetKind};
use crate::diagnostic::Result;
use crate::rules::Event;

/// How many throws are drawn unless the figure says which.
const USUAL_STEPS: usize = 6;

/// The most counters whose number has room on a field.
const MOST_COUNTERS: i64 = 9999;

/// A mat, and what each throw does on it.
#[derive(Serialize)]
pub struct PlayedMat {
    drawing: Miniature,
    panels: Vec<MatPanel>,
}

/// The mat at one throw. Parts are given by their positions in the drawing.
#[derive(Serialize)]
struct MatPanel {
    head: PanelHead,
    /// The name of the player who holds the bank.
    bank: Option<String>,
    /// The field that the throw picks.
    hit: Option<usize>,
    /// The boxes in which that field lies.
    round_hit: Vec<usize>,
    piles: Vec<Pile>,
    /// The counters of each player who pays or is paid.
    payments: Vec<Payments>,
}

/// The counters on one field, or one player's stake on it.
#[derive(Serialize)]
struct Pile {
    part: usize,
    /// The player whose stake it is.
    owner: Option<String>,
    before: i64,
    after: i64,
}

/// What one player gets and gives at a throw.
#[derive(Serialize)]
struct Payments {
    name: String,
    received: i64,
    paid: i64,
}

/// Reads the steps of a replay against one mat.
struct MatReader<'a> {
    feed: &'a Feed<'a>,
    declared: &'a DeclaredMat,
    parts: &'a [MiniaturePart],
}

impl PlayedMat {
    /// Lays a replay out on the game's mat.
    pub fn new(feed: &Feed<'_>, declared: &DeclaredMat) -> Result<Self> {
        let sheet = feed.game.printable_sheet()?;
        let mat = sheet.filter(|sheet| sheet.kind == SheetKind::Mat && !sheet.figure.is_empty());
        let Some(mat) = mat else {
            return Err(
                feed.error("the figure `mat` needs a sheet of kind \"mat\" with a `figure`")
            );
        };
        let drawing = Miniature::new(feed, mat)?;

        let mut steps = panel::steps(feed);
        steps.retain(|step| !step.throws().is_empty());
        let steps = panel::shown(feed, steps, declared.show.as_deref(), USUAL_STEPS)?;

        let reader = MatReader {
            feed,
            declared,
            parts: &drawing.parts,
        };
        let panels = steps.iter().map(|step| reader.panel(step));
        let panels = panels.collect::<Result<_>>()?;
        Ok(Self { drawing, panels })
    }
}

impl MatReader<'_> {
    fn panel(&self, step: &Step<'_>) -> Result<MatPanel> {
        let after = step.after();
        let hit = self.declared.hit.as_deref().unwrap_or("sum(thrown)");
        let hit = self.part_named(&after.value("hit", hit)?);

        let mut piles = self.lying(step)?;
        if let Some(bets) = &self.declared.bets {
            piles.extend(self.stakes(step, bets)?);
        }

        let seats = 0..self.feed.names.len();
        let payments = seats.map(|seat| self.payments(step, seat));
        Ok(MatPanel {
            head: step.head(step.working(&after, self.declared.working.as_deref())?),
            bank: self.bank(&after)?,
            hit,
            round_hit: hit.map(|hit| self.boxes_round(hit)).unwrap_or_default(),
            piles,
            payments: payments
                .filter(|it| it.received > 0 || it.paid > 0)
                .collect(),
        })
    }

    /// Returns the name of the player who holds the bank, if the figure has a `bank`.
    fn bank(&self, moment: &Moment<'_>) -> Result<Option<String>> {
        let Some(formula) = &self.declared.bank else {
            return Ok(None);
        };
        let seat = moment.number("bank", formula)?;
        let name = usize::try_from(seat)
            .ok()
            .and_then(|seat| self.feed.names.get(seat));
        match name {
            Some(name) => Ok(Some(name.clone())),
            None => {
                let message = format!("`bank` gives {seat}, which is no seat");
                Err(self.feed.error(message))
            }
        }
    }

    /// Returns the counters that lie on the numbered fields, before and after a step.
    fn lying(&self, step: &Step<'_>) -> Result<Vec<Pile>> {
        let mut piles = Vec::new();
        for (index, part) in self.parts.iter().enumerate() {
            if let Some(field) = number_of(part) {
                let [before, after] = self.counters(step, part, field)?;
                piles.extend(self.spread(index, before, after));
            }
        }
        piles.retain(|pile| pile.before > 0 || pile.after > 0);
        Ok(piles)
    }

    /// Returns how many counters lie on a field before a step, and how many after it.
    fn counters(&self, step: &Step<'_>, part: &MiniaturePart, field: i64) -> Result<[i64; 2]> {
        let bounds = [step.range.start, step.range.end];
        let are_struck = bounds.map(|event_count| {
            let open = open_fields(self.feed, step.side(), event_count);
            part.field.is_some() && !open.contains(&field)
        });
        let Some(formula) = &self.declared.counters else {
            return Ok(are_struck.map(i64::from));
        };

        let mut counts = [0; 2];
        for (nth, moment) in [step.before(), step.after()].iter().enumerate() {
            let moment = moment.with("field", Literal::Int(field));
            let moment = moment.with("struck", Literal::Bool(are_struck[nth]));
            counts[nth] = self.count(&moment, "counters", formula)?;
        }
        Ok(counts)
    }

    /// Works out the formula of a key to a number of counters. Less than none counts as none.
    fn count(&self, moment: &Moment<'_>, key: &str, formula: &str) -> Result<i64> {
        let count = moment.number(key, formula)?;
        if count > MOST_COUNTERS {
            let message = format!("`{key}` gives {count}, and a field holds {MOST_COUNTERS}");
            return Err(self.feed.error(message));
        }
        Ok(count.max(0))
    }

    /// Lays a field's counters one each on the empty circles that follow it, or else on itself.
    fn spread(&self, part: usize, before: i64, after: i64) -> Vec<Pile> {
        let following = self.parts[part + 1..].iter();
        let spots = following
            .take_while(|it| is_blank(it, Outline::Circle))
            .count();
        if spots == 0 || before.max(after) > spots as i64 {
            return vec![Pile::unowned(part, before, after)];
        }

        let covers = |count: i64, nth: usize| i64::from(count >= nth as i64);
        let pile = |nth| Pile::unowned(part + nth, covers(before, nth), covers(after, nth));
        (1..=spots).map(pile).collect()
    }

    /// Returns each player's stake. After the throw it has changed by what the player gains.
    fn stakes(&self, step: &Step<'_>, bets: &DeclaredBets) -> Result<Vec<Pile>> {
        let is_throw = |event: &Event| matches!(event, Event::Throw { .. });
        let throw = step.events().iter().position(is_throw).unwrap_or(0);
        let before_throw = step.moment(step.range.start + throw).before();

        let mut piles = Vec::new();
        for (seat, name) in self.feed.names.iter().enumerate() {
            let moment = before_throw.with("owner", Literal::Int(seat as i64));
            let stake = self.count(&moment, "bets.counters", &bets.counters)?;
            if stake == 0 {
                continue;
            }
            let field = moment.value("bets.on", &bets.on)?;
            let Some(part) = self.part_named(&field) else {
                let message = format!("`bets.on` gives {field}, and the mat has no such field");
                let hint = "a field goes by the number, the die or the pictogram in its `key`";
                return Err(self.feed.error(message).hint(hint));
            };

            let payments = self.payments(step, seat);
            let gain = payments.received - payments.paid;
            piles.push(Pile {
                part,
                owner: Some(name.clone()),
                before: stake,
                after: stake.saturating_add(gain).max(0),
            });
        }
        Ok(piles)
    }

    fn payments(&self, step: &Step<'_>, seat: usize) -> Payments {
        let mut payments = Payments {
            name: self.feed.names[seat].clone(),
            received: 0,
            paid: 0,
        };
        for event in step.events() {
            let Event::Pay { from, to, amount } = event else {
                continue;
            };
            if *to == Some(seat) {
                payments.received = payments.received.saturating_add(*amount);
            }
            if *from == Some(seat) {
                payments.paid = payments.paid.saturating_add(*amount);
            }
        }
        payments
    }

    /// Returns the position of the field with this number, or with the pictogram of this name.
    fn part_named(&self, name: &Literal) -> Option<usize> {
        let name = name.to_string();
        self.parts.iter().position(|part| {
            let has_number = number_of(part).is_some_and(|number| number.to_string() == name);
            has_number || part.key == [MarkRun::Icon(name.clone())]
        })
    }

    /// Returns the positions of the boxes without marks in which a part lies.
    fn boxes_round(&self, part: usize) -> Vec<usize> {
        let centre = self.parts[part].bounds().center();
        let holds = |it: &MiniaturePart| is_blank(it, Outline::Box) && it.bounds().contains(centre);
        let positions = 0..self.parts.len();
        positions
            .filter(|index| holds(&self.parts[*index]))
            .collect()
    }
}

impl Pile {
    fn unowned(part: usize, before: i64, after: i64) -> Self {
        Self {
            part,
            owner: None,
            before,
            after,
        }
    }
}

/// Returns the number of a field: the one that rules strike, or else the number or die in it.
fn number_of(part: &MiniaturePart) -> Option<i64> {
    if part.field.is_some() {
        return part.field;
    }
    match &part.key[..] {
        [MarkRun::Die(face)] => Some(*face),
        [run] => run.text()?.parse().ok(),
        _ => None,
    }
}

/// Returns whether a part is a field of this shape, without marks or a number.
fn is_blank(part: &MiniaturePart, shape: Outline) -> bool {
    part.path.is_none() && part.shape == shape && part.key.is_empty() && part.field.is_none()
}
