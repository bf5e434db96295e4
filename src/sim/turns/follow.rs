//! Follows the probability from card to card, and makes a report of what comes to the endings.

use super::Walked;
use super::arrivals::{Arrival, Means};
use super::cards::{CardId, Cards};
use super::groups::Turns;
use super::histogram::Histogram;
use super::outcomes::Outcomes;
use super::values::CardValues;
use super::walk::{Pass, Walker};
use crate::rules::ResumableProgram;
use crate::sim::budget::{Budget, Phase};
use crate::sim::fraction::Fraction;
use crate::sim::interner::Interner;
use crate::sim::model::Model;
use crate::sim::report::{Measure, Report, round_off_noise};

/// A game in which play comes to more cards than this gets no fractions.
const MAX_CARDS_FOR_FRACTIONS: usize = 16_384;
/// A fraction's denominator may have this many bits. Longer ones tell nobody anything.
const MAX_FRACTION_BITS: u64 = 8_192;
/// The histograms of all cards may hold this many probabilities at once, which take 640 MB.
const MAX_ENTRIES: usize = 80_000_000;

/// Works out the figures of a game, unless its first turns have fewer edges than `min_edges`.
///
/// `program` is the model's, made resumable. `best` is needed if a seat plays best.
pub fn report(
    model: Model<'_>,
    program: &ResumableProgram,
    best: Option<&CardValues>,
    budget: Budget<'_>,
    min_edges: usize,
) -> Walked<Report> {
    let mut walker = Walker::new(model, program, budget);
    if best.is_some() {
        walker.phase = Some(Phase::Distributions);
    }
    let mut pass = Following {
        best,
        cards: Cards::new(&program.program),
        arrivals: vec![Arrival::certain()],
        means: Means::default(),
        entries: Arrival::certain().entries(),
        has_fractions: true,
    };

    let mut next_layer = Some(0);
    while let Some(layer) = next_layer {
        pass.limit_fractions(layer);
        walker.walk(&mut pass, layer)?;
        next_layer = walker.next_layer(&mut pass.cards, min_edges)?;
    }

    Ok(Report {
        states: Some(walker.cost.spent.states + pass.cards.endings.len()),
        error: Some(0.0),
        cut: Some(0.0),
        ..pass.into_report(model)
    })
}

/// The pass that follows the probability.
struct Following<'a> {
    best: Option<&'a CardValues>,
    /// The cards that play comes to.
    cards: Cards,
    /// For each card, what has come to it. That is dropped once it has been passed on.
    arrivals: Vec<Arrival>,
    means: Means,
    /// How many probabilities the histograms of all arrivals hold.
    entries: usize,
    has_fractions: bool,
}

/// What the cards of one group pass on.
#[derive(Default)]
struct Passed {
    from: Vec<CardId>,
    /// The keys of the cards that their turns lead to, and what comes to each.
    keys: Interner<u8>,
    arrivals: Vec<Arrival>,
    means: Means,
    /// Scratch space for each turn.
    outcomes: Outcomes,
}

impl Pass for Following<'_> {
    type Part = Passed;

    fn cards(&self) -> &Cards {
        &self.cards
    }

    fn visit(&self, turns: &Turns<'_>, passed: &mut Passed) -> Walked<()> {
        let values = self.best.map(|best| best.of_turns(turns));
        for (lane, card) in turns.cards.iter().enumerate() {
            let from = &self.arrivals[*card as usize];
            passed.outcomes.find(turns, lane, values.as_ref())?;
            let denominator = passed.outcomes.denominator;

            for (key, shares) in passed.outcomes.by_card(&turns.own[lane]) {
                let to = passed.keys.intern(key) as usize;
                passed
                    .arrivals
                    .resize_with(passed.keys.len(), Arrival::default);
                passed.arrivals[to].add_turn(from, shares, denominator);
                passed.means.add_turn(from, shares, denominator);
            }
            passed.from.push(*card);
        }
        Ok(())
    }

    fn merge(&mut self, passed: Passed) -> Walked<()> {
        for card in passed.from {
            self.entries -= std::mem::take(&mut self.arrivals[card as usize]).entries();
        }
        for (key, arrival) in passed.keys.iter().zip(passed.arrivals) {
            let card = self.cards.add(key)? as usize;
            self.arrivals
                .resize_with(self.cards.keys.len(), Arrival::default);

            let sum = &mut self.arrivals[card];
            self.entries -= sum.entries();
            sum.add(arrival);
            self.entries += sum.entries();
        }
        self.means.add(&passed.means);

        if self.entries > MAX_ENTRIES {
            self.arrivals
                .iter_mut()
                .for_each(Arrival::give_up_histograms);
            self.entries = 0;
        }
        Ok(())
    }
}

impl Following<'_> {
    /// Gives the fractions up before a layer, if there are too many or they are too long.
    fn limit_fractions(&mut self, layer: usize) {
        let layer = &self.cards.layers[layer];
        self.has_fractions &= self.cards.keys.len() <= MAX_CARDS_FOR_FRACTIONS
            && self.means.exact[0].bits() <= MAX_FRACTION_BITS;
        if !self.has_fractions {
            for card in layer {
                self.arrivals[*card as usize].exact = None;
            }
        }
    }

    fn into_report(mut self, model: Model<'_>) -> Report {
        let mut outcomes = Vec::new();
        let mut all = Arrival::default();
        let mut wins = Fraction::default();
        let mut losses = Fraction::default();

        for (card, verdict) in &self.cards.endings {
            let arrival = std::mem::take(&mut self.arrivals[*card as usize]);
            // A side alone has the highest score and the lowest, whatever it is.
            let outcome = verdict.masks(&[0]);
            outcomes.push((outcome, arrival.chance));
            match &arrival.exact {
                Some(exact) if outcome.is_winner(0) => wins.add(exact),
                Some(exact) if outcome.is_loser(0) => losses.add(exact),
                _ => {}
            }
            all.add(arrival);
        }

        let mut report = Report::new(model);
        report.set_shares(outcomes, all.chance);
        if self.has_fractions {
            report.win_share_exact = Some(vec![wins.to_string()]);
            report.lose_share_exact = Some(vec![losses.to_string()]);
        }
        report.score = vec![self.measure(&all, 0, model.denominator())];
        report.throws = self.measure(&all, 1, 1);
        report.turns = self.measure(&all, 2, 1);
        report
    }

    /// Describes one of the totals, of which so many `parts` make a point, a throw or a turn.
    fn measure(&self, all: &Arrival, total: usize, parts: i64) -> Measure {
        let exact = self.has_fractions.then(|| {
            let mut mean = Fraction::default();
            mean.add_share(&self.means.exact[total], 1.into(), parts as u128);
            mean
        });
        let mean = exact.as_ref().and_then(Fraction::to_f64);
        let histogram = &all.histograms[total];
        let in_points = |value: i64| value as f64 / parts as f64;

        Measure {
            mean: mean.or(Some(round_off_noise(
                self.means.values[total] / parts as f64,
            ))),
            mean_exact: exact.map(|mean| mean.to_string()),
            stderr: None,
            min: histogram.range.map(|(lowest, _)| in_points(lowest)),
            max: histogram.range.map(|(_, highest)| in_points(highest)),
            distribution: list(histogram, parts),
        }
    }
}

/// Returns the totals that can come up with their probabilities, unless those were given up.
fn list(histogram: &Histogram, parts: i64) -> Option<Vec<(f64, f64)>> {
    let totals = histogram.totals()?;
    let listed =
        totals.map(|(total, chance)| (total as f64 / parts as f64, round_off_noise(chance)));
    Some(listed.collect())
}
