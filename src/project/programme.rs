//! Chooses the games of a new evening: the named or the drawn ones, and those swapped in for them.

use std::slice;

use super::Call;
use super::night::NightOptions;
use crate::catalogue::Game;
use crate::diagnostic::{Code, Diagnostic, Result, counted};
use crate::night::{Exclusions, ProgrammeItem, ProgrammeRequest, SeededRandom};

/// The games of an evening. Each list has an entry for each round.
pub(super) struct Programme {
    /// The games that are played.
    pub items: Vec<ProgrammeItem>,
    /// The games before any swap.
    pub original: Vec<ProgrammeItem>,
    /// The games that could be swapped in. It is empty unless they were asked for.
    pub alternatives: Vec<Vec<ProgrammeItem>>,
}

impl Programme {
    /// Chooses the games for so many people.
    pub fn choose(
        call: &Call,
        options: &NightOptions,
        people: usize,
        random: &mut SeededRandom,
    ) -> Result<Self> {
        let catalogue = &call.catalogue;
        let request = ProgrammeRequest {
            people,
            table_size: options.people.table_size,
            rounds: options.rounds,
            filter: &options.filter,
            exclusions: &Exclusions::new(catalogue, &options.filter.without)?,
            studies: &call.studies,
        };

        let original = if options.games.is_empty() {
            let games = catalogue.sound_games(&call.house_rules)?;
            request.of_drawn_games(catalogue, games, random)?
        } else {
            request.of_named_games(call.games(&options.games)?, &catalogue.warnings)?
        };
        let items = swapped(call, options, &request, &original)?;

        let mut alternatives = Vec::new();
        if options.alternatives {
            let games = catalogue.sound_games(&call.house_rules)?;
            alternatives = request.alternatives(games, &original, &items);
        }
        Ok(Self {
            items,
            original,
            alternatives,
        })
    }
}

/// Returns a programme with the swaps that the options ask for.
fn swapped(
    call: &Call,
    options: &NightOptions,
    request: &ProgrammeRequest,
    original: &[ProgrammeItem],
) -> Result<Vec<ProgrammeItem>> {
    let warnings = &call.catalogue.warnings;
    let mut items = original.to_vec();
    for swap in &options.swaps {
        let index = swap.round - 1;
        let Some(replaced) = original.get(index) else {
            let rounds = counted(original.len(), "round");
            let message = format!(
                "`--swap` names round {}, but the evening has {rounds}",
                swap.round
            );
            warnings.add(Diagnostic::warning(Code::IdleFlag, message));
            continue;
        };
        items[index] = request.in_place_of(replaced, game_named(call, &swap.game)?, warnings)?;
    }

    // Games that are too long without any swap have had their warning.
    if request.overrun(original).is_none()
        && let Some(warning) = request.overrun(&items)
    {
        warnings.add(warning);
    }
    Ok(items)
}

/// Returns a game under those of the call's house rules that it has a use for.
fn game_named(call: &Call, name: &str) -> Result<Game> {
    let catalogue = &call.catalogue;
    let mut rules = call.house_rules.clone();
    rules.retain(|rule| catalogue.games(&[name], slice::from_ref(rule)).is_ok());
    Ok(catalogue.games(&[name], &rules)?.remove(0))
}
