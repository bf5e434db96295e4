//! The figure `heaps`: the matches or counters at each step.

use serde::Serialize;

use super::feed::{Feed, Moment};
use super::panel::{self, PanelHead, Step, said_name};
use crate::catalogue::marks::Marks;
use crate::definition::Literal;
use crate::definition::figure::heaps::{DeclaredHeaps, Thing};
use crate::diagnostic::Result;
use crate::rules::Event;

/// How many steps are drawn unless the figure says which.
const USUAL_STEPS: usize = 6;

/// A step draws no more heaps than this.
const MOST_HEAPS: usize = 16;

/// A pattern has no more places than this.
const MOST_PLACES: i64 = 36;

/// Matches or counters, and what each step does to them.
#[derive(Serialize)]
pub struct Heaps {
    of: Thing,
    /// How many places of a pattern make a line. Without it they make a ring.
    per_line: Option<usize>,
    panels: Vec<HeapsPanel>,
}

/// One step, which has either heaps or the places of a pattern.
#[derive(Serialize)]
struct HeapsPanel {
    head: PanelHead,
    heaps: Vec<Heap>,
    places: Vec<Place>,
}

#[derive(Serialize)]
struct Heap {
    before: i64,
    after: i64,
    /// The player whom it belongs to.
    owner: Option<String>,
    is_pot: bool,
    /// The marks under it.
    key: Marks,
    /// The marks in a bubble over it.
    said: Marks,
    /// The player who says them, if that is neither its owner nor the one who begins the step.
    speaker: Option<String>,
}

/// What lies on one place of a pattern.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Place {
    /// Something lay there, and still does.
    Plain,
    /// The step takes it, or lays it there.
    New,
    /// Nothing lies there, before the step or after it.
    Gone,
}

/// Reads one step, with the moment at which its formulas are worked out.
struct StepReader<'a> {
    feed: &'a Feed<'a>,
    declared: &'a DeclaredHeaps,
    step: &'a Step<'a>,
    after: Moment<'a>,
}

impl Heaps {
    /// Counts the heaps at each step of a replay.
    pub fn new(feed: &Feed<'_>, declared: &DeclaredHeaps) -> Result<Self> {
        if declared.per_line == Some(0) {
            return Err(feed.error("`per_line` is at least 1"));
        }
        let mut steps = panel::steps(feed);
        if declared.on.is_some() {
            steps = panel::joined_until(steps, |event| is_awaited(declared, event));
        }
        let steps = panel::shown(feed, steps, declared.show.as_deref(), USUAL_STEPS)?;

        let panels = steps
            .iter()
            .map(|step| StepReader::new(feed, declared, step).panel());
        Ok(Self {
            of: declared.of,
            per_line: declared.per_line,
            panels: panels.collect::<Result<_>>()?,
        })
    }
}

/// Returns whether an event is the `say` that the figure names in `on`.
fn is_awaited(declared: &DeclaredHeaps, event: &Event) -> bool {
    declared.on.is_some() && said_name(event) == declared.on.as_deref()
}

impl<'a> StepReader<'a> {
    fn new(feed: &'a Feed<'a>, declared: &'a DeclaredHeaps, step: &'a Step<'a>) -> Self {
        let mut events = step.events().iter();
        let after = match events.position(|event| is_awaited(declared, event)) {
            Some(offset) => step.moment(step.range.start + offset),
            None => step.after(),
        };
        Self {
            feed,
            declared,
            step,
            after,
        }
    }

    fn panel(&self) -> Result<HeapsPanel> {
        let declared = self.declared;
        let working = self
            .step
            .working(&self.after, declared.working.as_deref())?;
        let mut panel = HeapsPanel {
            head: self.step.head(working),
            heaps: Vec::new(),
            places: Vec::new(),
        };

        match (&declared.heaps, &declared.hands, &declared.lying) {
            (Some(heaps), None, None) => {
                let before = self.step.before().numbers("heaps", heaps)?;
                let after = self.after.numbers("heaps", heaps)?;
                panel.heaps = self.heaps(&before, &after)?;
            }
            (None, Some(hands), None) => {
                let held = self.after.numbers("hands", hands)?;
                panel.heaps = self.heaps(&held, &held)?;
            }
            (None, None, Some(lying)) => panel.places = self.places(lying)?,
            _ => {
                let message =
                    "the figure `heaps` takes exactly one of `heaps`, `hands` and `lying`";
                return Err(self.feed.error(message));
            }
        }
        Ok(panel)
    }

    fn heaps(&self, before: &[i64], after: &[i64]) -> Result<Vec<Heap>> {
        let count = before.len().max(after.len());
        if !(1..=MOST_HEAPS).contains(&count) {
            let message = format!("a figure draws from 1 to {MOST_HEAPS} heaps, not {count}");
            return Err(self.feed.error(message));
        }
        if let Some(size) = before.iter().chain(after).find(|size| **size < 0) {
            return Err(self.feed.error(format!("a heap cannot hold {size}")));
        }

        let size = |sizes: &[i64], nth: usize| sizes.get(nth).copied().unwrap_or(0);
        let heaps = (0..count).map(|nth| self.heap(nth, size(before, nth), size(after, nth)));
        heaps.collect()
    }

    fn heap(&self, nth: usize, before: i64, after: i64) -> Result<Heap> {
        let declared = self.declared;
        let names = self.feed.names;
        let moment = self.after.with("heap", Literal::Int(nth as i64));
        let has_other_speaker = !declared.each && moment.seat() != self.step.seat;
        Ok(Heap {
            before,
            after,
            owner: names.get(nth).filter(|_| declared.each).cloned(),
            is_pot: declared.each && nth == names.len(),
            key: moment.marks("key", declared.key.as_deref().unwrap_or_default())?,
            said: moment.marks("said", declared.said.as_deref().unwrap_or_default())?,
            speaker: has_other_speaker.then(|| names[moment.seat()].clone()),
        })
    }

    fn places(&self, lying: &str) -> Result<Vec<Place>> {
        let Some(places) = &self.declared.places else {
            return Err(self
                .feed
                .error("`lying` needs `places`, which says how many there are"));
        };
        let count = self.after.number("places", places)?;
        if !(1..=MOST_PLACES).contains(&count) {
            let message = format!("a figure draws from 1 to {MOST_PLACES} places, not {count}");
            return Err(self.feed.error(message));
        }

        let before = self.step.before().numbers("lying", lying)?;
        let after = self.after.numbers("lying", lying)?;
        let places = (1..=count).map(|it| match (before.contains(&it), after.contains(&it)) {
            (true, true) => Place::Plain,
            (false, false) => Place::Gone,
            _ => Place::New,
        });
        Ok(places.collect())
    }
}
