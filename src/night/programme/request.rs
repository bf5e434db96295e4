//! Decides which games an evening has, and how often each is played.

use rayon::prelude::*;

use super::exclusions::Exclusions;
use super::filter::{Condition, Filter};
use super::item::ProgrammeItem;
use super::shortfall::{Census, Shortfall};
use super::timetable::{Draw, MAX_ROUNDS, Timetable};
use crate::catalogue::{Catalogue, EquipmentKind, Game};
use crate::definition::Family;
use crate::diagnostic::{Code, Diagnostic, Result, Warnings, counted};
use crate::night::random::SeededRandom;
use crate::night::seating::tables::{self, TableSize};
use crate::study::Studies;

/// What is asked of an evening's programme.
pub struct ProgrammeRequest<'a> {
    /// How many people play.
    pub people: usize,
    /// How many may sit at one table. Without it, they stay together if they can.
    pub table_size: Option<TableSize>,
    /// How many rounds there are. Without it, the named games or the time decide.
    pub rounds: Option<usize>,
    /// What the games must be like, and how much time there is.
    pub filter: &'a Filter,
    /// The games and things that the filter leaves out by name.
    pub exclusions: &'a Exclusions,
    /// Tells how long a game takes, and how much skill counts in it.
    pub studies: &'a Studies,
}

/// A game that can seat the people, but has not been simulated yet.
struct SeatableGame {
    game: Game,
    table_sizes: Vec<usize>,
}

impl ProgrammeRequest<'_> {
    /// Returns a programme in which the named games take turns until the rounds are full.
    ///
    /// A game that does not fit the filter or the time is played all the same, with a warning.
    pub fn of_named_games(
        &self,
        games: Vec<Game>,
        warnings: &Warnings,
    ) -> Result<Vec<ProgrammeItem>> {
        let rounds = self.rounds.unwrap_or(games.len().min(MAX_ROUNDS));
        if rounds < games.len() {
            return Err(too_few_rounds(games.len(), rounds));
        }
        let minutes = self.filter.minutes.map(usize::from);

        let mut items = Vec::new();
        for game in games {
            let mut item = self.named_item(game, warnings)?;
            if let Some(minutes) = minutes {
                item.repeat_to_fill(minutes / rounds);
            }
            items.push(item);
        }
        let programme = take_turns(&items, rounds);

        if let Some(warning) = self.overrun(&programme) {
            warnings.add(warning);
        }
        if let Some(shortfall) = minutes.and_then(|minutes| Shortfall::of(&programme, minutes)) {
            warnings.add(shortfall.for_lack_of_named_games());
        }
        Ok(programme)
    }

    /// Plans one play of a game that was named, with a warning if it does not fit the filter.
    pub(super) fn named_item(&self, game: Game, warnings: &Warnings) -> Result<ProgrammeItem> {
        let table_sizes = tables::sizes_with_byes(&game, self.people, self.table_size)?;
        if let Some(condition) = self.first_failed(&game, &table_sizes)? {
            let flag = condition.flag();
            let id = &game.id;
            let message = format!("{id} does not fit `{flag}`, and is played since it is named");
            warnings.add(Diagnostic::warning(Code::UnfitGame, message));
        }
        ProgrammeItem::new(self.studies, game, table_sizes)
    }

    /// Returns a warning if a programme takes longer than the minutes that were asked for.
    pub fn overrun(&self, programme: &[ProgrammeItem]) -> Option<Diagnostic> {
        let minutes = usize::from(self.filter.minutes?);
        let needed: usize = programme.iter().map(ProgrammeItem::minutes).sum();
        if needed <= minutes {
            return None;
        }
        let message =
            format!("these games take about {needed} minutes, and `--minutes` is {minutes}");
        Some(Diagnostic::warning(Code::UnfitGame, message))
    }

    /// Plans one play of each of the `games` that a draw could pick, if there were time for it.
    pub(super) fn drawable_items(&self, mut games: Vec<Game>) -> Vec<ProgrammeItem> {
        games.retain(|game| self.may_draw(game) && self.filter.allows_family(game));
        let seatable = self.seatable(games).unwrap_or_default().into_par_iter();
        // A game that cannot be played is no alternative, and nothing that the evening lacks.
        seatable
            .filter_map(|game| self.item_if_fit(game).ok()?)
            .collect()
    }

    /// Draws a programme from the `games` that fit, each unlike the earlier ones.
    pub fn of_drawn_games(
        &self,
        catalogue: &Catalogue,
        mut games: Vec<Game>,
        random: &mut SeededRandom,
    ) -> Result<Vec<ProgrammeItem>> {
        if self.filter.family == [Family::Pad] {
            return Err(pads_are_not_drawn());
        }
        random.shuffle(&mut games);
        games.retain(|game| self.may_draw(game));
        let of_wanted_family = games.iter().filter(|game| self.filter.allows_family(game));
        let seatable = self.seatable(of_wanted_family.cloned().collect())?;
        let most_tables = self.most_tables(&seatable);

        // The iterator is lazy on purpose: a game's length and skill take simulation.
        let candidates = seatable
            .into_iter()
            .filter_map(|game| self.item_or_leave_out(catalogue, game));
        let Draw { picked, too_long } = self.timetable().pick_varied(candidates);
        let census = || self.census(Census::new(picked.len(), too_long), &games, most_tables);
        if picked.is_empty() {
            return Err(census().no_game_fits(self.filter, self.people));
        }

        // If too few games fit, they are played again.
        let programme = take_turns(&picked, self.rounds.unwrap_or(picked.len()));

        if let Some(shortfall) = self.shortfall(&programme) {
            let has_enough_games = picked.len() == self.rounds.unwrap_or(MAX_ROUNDS);
            catalogue.warnings.add(if has_enough_games {
                shortfall.for_lack_of_rounds()
            } else {
                shortfall.for_lack_of_games(&census(), self.filter, self.people)
            });
        }
        Ok(programme)
    }

    fn timetable(&self) -> Timetable {
        Timetable {
            rounds: self.rounds,
            minutes: self.filter.minutes,
        }
    }

    /// Returns how a drawn programme falls short.
    ///
    /// Who gives no minutes hears of it only if half of the usual evening stays empty, and not at
    /// all after asking for a number of rounds.
    fn shortfall<'p>(&self, programme: &'p [ProgrammeItem]) -> Option<Shortfall<'p>> {
        let wanted = self.timetable().total_minutes();
        let planned: usize = programme.iter().map(ProgrammeItem::minutes).sum();
        if self.filter.minutes.is_none() && (self.rounds.is_some() || 2 * planned > wanted) {
            return None;
        }
        Shortfall::of(programme, wanted)
    }

    /// Returns at how many tables a drawn game may be played: one, if the group stays together.
    fn most_tables(&self, seatable: &[SeatableGame]) -> usize {
        let stays_together = seatable.iter().any(|game| game.table_sizes.len() == 1);
        if self.table_size.is_none() && stays_together {
            1
        } else {
            usize::MAX
        }
    }

    /// Counts what keeps each of the `games` that can seat the people from being drawn.
    fn census(&self, mut census: Census, games: &[Game], most_tables: usize) -> Census {
        for game in games {
            let Ok(table_sizes) = tables::sizes(game, self.people, self.table_size) else {
                continue;
            };
            let mut failed = self
                .filter
                .failed_by_file(self.exclusions, game, &table_sizes);
            // Skill takes simulation, which is not worth it for a game that no one change lets in.
            if failed.len() < 2 && !self.filter.allows_skill(self.studies, game).unwrap_or(true) {
                failed.push(Condition::Skill);
            }

            if table_sizes.len() <= most_tables {
                census.count(&failed);
            } else if failed.is_empty() {
                census.count_for_smaller_tables(&table_sizes);
            }
        }
        census
    }

    fn first_failed(&self, game: &Game, table_sizes: &[usize]) -> Result<Option<Condition>> {
        self.filter
            .first_failed(self.studies, self.exclusions, game, table_sizes)
    }

    /// Returns whether a game may come without being named, judging by its file alone.
    fn may_draw(&self, game: &Game) -> bool {
        let is_solitaire = game.definition.players.max <= 1;
        if is_solitaire && self.people != 1 {
            return false;
        }
        if game.is_pad() {
            return false;
        }

        // Asking for a family brings its unusual games too, but asking for dice games does not.
        let family = game.definition.family;
        is_usual(game) || (self.filter.family.contains(&family) && family != Family::Dice)
    }

    /// Returns the games that can seat the people. If none can, the error says what would work.
    ///
    /// Unless a size of table is asked for, it does not part a group that some games take whole.
    /// Games with byes come only if none seats everybody.
    fn seatable(&self, games: Vec<Game>) -> Result<Vec<SeatableGame>> {
        let mut seatable = Vec::new();
        let mut refusals = Vec::new();
        for game in games {
            match tables::sizes_with_byes(&game, self.people, self.table_size) {
                Ok(table_sizes) => seatable.push(SeatableGame { game, table_sizes }),
                Err(error) => refusals.push((game, error)),
            }
        }

        let has_byes = |game: &SeatableGame| !tables::seats_all(&game.game, self.people);
        let needs_byes = self.needs_byes(&seatable, &refusals);
        seatable.retain(|game| has_byes(game) == needs_byes);

        if seatable.is_empty() {
            // The first of the games that take the most sizes knows best which would work.
            let refusals = refusals.into_iter().rev();
            if let Some((_, error)) = refusals.max_by_key(|(game, _)| spread_of_players(game)) {
                return Err(error);
            }
        }

        let most_tables = self.most_tables(&seatable);
        seatable.retain(|game| game.table_sizes.len() <= most_tables);
        Ok(seatable)
    }

    /// Returns whether only games with byes fit, and another size of table is no better advice.
    ///
    /// Who asks for tables of two wants games of two, and gets them.
    fn needs_byes(&self, seatable: &[SeatableGame], refusals: &[(Game, Diagnostic)]) -> bool {
        let seats_all = |game: &Game| tables::seats_all(game, self.people);
        let has_asked_size = self.table_size.is_some_and(|size| size != TableSize::PAIRS);
        if has_asked_size && refusals.iter().any(|(game, _)| seats_all(game)) {
            return false;
        }

        let mut fitting = seatable
            .iter()
            .filter(|it| self.fits_by_file(it))
            .peekable();
        fitting.peek().is_some() && fitting.all(|it| !seats_all(&it.game))
    }

    fn fits_by_file(&self, seatable: &SeatableGame) -> bool {
        let SeatableGame { game, table_sizes } = seatable;
        let failed = self
            .filter
            .failed_by_file(self.exclusions, game, table_sizes);
        failed.is_empty()
    }

    /// Does as [`Self::item_if_fit`], but a game that cannot be played only causes a warning.
    fn item_or_leave_out(
        &self,
        catalogue: &Catalogue,
        seatable: SeatableGame,
    ) -> Option<ProgrammeItem> {
        let id = seatable.game.id.clone();
        match self.item_if_fit(seatable) {
            Ok(item) => item,
            Err(fault) => {
                catalogue.leave_out(&id, &fault);
                None
            }
        }
    }

    /// Plans one play of a game, or returns `None` if the filter rules it out.
    fn item_if_fit(&self, seatable: SeatableGame) -> Result<Option<ProgrammeItem>> {
        let SeatableGame { game, table_sizes } = seatable;
        if self.first_failed(&game, &table_sizes)?.is_some() {
            return Ok(None);
        }
        ProgrammeItem::new(self.studies, game, table_sizes).map(Some)
    }
}

/// Repeats the items in their order until there is one for each round.
fn take_turns(items: &[ProgrammeItem], rounds: usize) -> Vec<ProgrammeItem> {
    items.iter().cycle().take(rounds).cloned().collect()
}

/// Returns whether a game suits any evening: it is no trick, and needs nothing special.
fn is_usual(game: &Game) -> bool {
    let equipment = game.definition.equipment.iter();
    let mut equipment = equipment.map(|item| game.equipment_kind(item));
    game.definition.family != Family::Trick && equipment.all(is_at_hand)
}

/// Returns whether a home has such a thing, or the evening's PDF gives it to cut out.
fn is_at_hand(kind: EquipmentKind) -> bool {
    use EquipmentKind::{Other, Scissors, SpecialDie};
    !matches!(kind, SpecialDie | Scissors | Other)
}

/// Returns by how many players a game's largest table exceeds its smallest.
fn spread_of_players(game: &Game) -> usize {
    game.definition.players.max - game.definition.players.min
}

fn too_few_rounds(games: usize, rounds: usize) -> Diagnostic {
    let rounds = counted(rounds, "round");
    let message = format!("{games} games are named for {rounds}, and a round has one game");
    Diagnostic::error(Code::BadRounds, message).hint(format!("`--rounds` takes up to {MAX_ROUNDS}"))
}

fn pads_are_not_drawn() -> Diagnostic {
    let message = "a score pad is never drawn, since the players must know its game";
    let hint = "name the pads to play; `spielheft list --family pad` shows them";
    Diagnostic::error(Code::NoGameFits, message).hint(hint)
}
