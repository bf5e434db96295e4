//! Makes an evening of its file, and says what is wrong with one that does not add up.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::path::Path;
use std::sync::Arc;

use indexmap::IndexMap;

use crate::catalogue::{Catalogue, Game};
use crate::definition::evening::{
    EveningFile, PersonEntry, RoundEntry, SeatEntry, TableEntry, WrittenDate,
};
use crate::definition::{self, At};
use crate::diagnostic::{Code, Diagnostic, Place, Result, Source, counted};
use crate::files::write::behind_links;
use crate::night::evening::{Evening, MAX_TOTAL, PrintFlag, Round, SeatResult};
use crate::night::occasion::{Date, Occasion, parse_title};
use crate::night::programme::item::ProgrammeItem;
use crate::night::programme::timetable::MAX_ROUNDS;
use crate::night::seating::tables::TableSize;
use crate::people::{self, Person};

/// How often a round may play its game. An organiser may ask for more than a draw would give.
const PLAYS: RangeInclusive<usize> = 1..=10;
/// How long one play may take: up to a day.
const MINUTES_PER_PLAY: RangeInclusive<usize> = 1..=1440;

/// Returns the evening in `source`, which is the text of the file at `path`.
pub fn evening(source: &Arc<Source>, path: &Path, catalogue: &Catalogue) -> Result<Evening> {
    let file: EveningFile = match definition::read(source) {
        Ok(file) => file,
        Err(error) if source.text.contains("rounds") => return Err(error),
        Err(error) => {
            return Err(error.hint("this seems to be no evening; `night --save` makes one"));
        }
    };
    let real_path = behind_links(path);
    let mut reader = Reader {
        source,
        folder: real_path.parent().unwrap_or(Path::new("")),
        catalogue,
        labels: IndexMap::new(),
    };

    let people = reader.people(&file.people)?;
    Ok(Evening {
        occasion: occasion_in(source, &file)?,
        seed: file.seed.cast_unsigned(),
        table_size: reader.table_size(&file)?,
        print: reader.print_flags(&file),
        people,
        rounds: reader.rounds(&file.rounds)?,
    })
}

/// Returns only the title and the date of the evening in `source`.
pub fn occasion(source: &Arc<Source>) -> Result<Occasion> {
    let file: EveningFile = definition::read(source)?;
    occasion_in(source, &file)
}

fn occasion_in(source: &Arc<Source>, file: &EveningFile) -> Result<Occasion> {
    let mut occasion = Occasion::default();
    if let Some(title) = file.title.as_ref().filter(|title| !title.trim().is_empty()) {
        let parsed = parse_title(title);
        let parsed = parsed.map_err(|why| error_at(source, "this is no title", title).hint(why))?;
        occasion.title = Some(people::tidy(&parsed));
    }
    if let Some(date) = &file.date {
        let parsed = match &date.value {
            WrittenDate::Quoted(text) => text.parse::<Date>(),
            WrittenDate::Bare(bare) => bare.to_string().parse(),
        };
        let parsed = parsed.map_err(|why| error_at(source, "this is no date", date).hint(why))?;
        occasion.date = Some(parsed);
    }
    Ok(occasion)
}

fn error_at<T>(source: &Arc<Source>, message: impl Into<String>, value: &At<T>) -> Diagnostic {
    Diagnostic::error(Code::BadEvening, message).at(source.place(value.span()))
}

struct Reader<'a> {
    source: &'a Arc<Source>,
    /// The folder that a game's path starts from: that of the file, and not of a link to it.
    folder: &'a Path,
    catalogue: &'a Catalogue,
    /// What each person is called, in the order of the people, and where the file says so.
    labels: IndexMap<String, Place>,
}

/// Where one round has named each person so far.
type Mentions = Vec<Option<Place>>;

impl Reader<'_> {
    fn place<T>(&self, value: &At<T>) -> Place {
        self.source.place(value.span())
    }

    fn error<T>(&self, message: impl Into<String>, value: &At<T>) -> Diagnostic {
        error_at(self.source, message, value)
    }

    fn table_size(&self, file: &EveningFile) -> Result<Option<TableSize>> {
        let Some(size) = &file.table_size else {
            return Ok(None);
        };
        match size.to_string().parse::<TableSize>() {
            Ok(parsed) => Ok(Some(parsed)),
            Err(why) => Err(self.error("this is no size of table", size).hint(why)),
        }
    }

    fn print_flags(&self, file: &EveningFile) -> Vec<PrintFlag> {
        let mut flags = Vec::new();
        for (key, value) in &file.print {
            flags.push(PrintFlag {
                name: key.replace('_', "-"),
                value: value.value.clone(),
                place: Some(self.place(value)),
            });
        }
        flags
    }

    /// Returns the people, and notes their labels, by which the rounds name them.
    fn people(&mut self, entries: &At<Vec<At<PersonEntry>>>) -> Result<Vec<Person>> {
        people::refuse_too_many(entries.len()).map_err(|error| error.at(self.place(entries)))?;

        let mut people = Vec::new();
        for (number, entry) in (1..).zip(&entries.value) {
            let person = self.person(entry, number)?;
            let label = person.name.clone().unwrap_or_else(|| number.to_string());
            if let Some(earlier) = self.labels.insert(label.clone(), self.place(entry)) {
                let hint = format!("the other is in line {}; add an initial", earlier.line());
                let message = format!("two people are called `{label}`");
                return Err(self.error(message, entry).hint(hint));
            }
            people.push(person);
        }
        Ok(people)
    }

    fn person(&self, entry: &At<PersonEntry>, number: usize) -> Result<Person> {
        let person = match &entry.value {
            PersonEntry::Number(own) if *own == number => return Ok(Person::default()),
            // Somebody before them was taken out of the list, and the number has become a name.
            PersonEntry::Number(own) => Person::named(&own.to_string()),
            PersonEntry::Name(name) => Person::named(name),
            PersonEntry::InTeam { name, team } => Person::named(name).map(|it| it.in_team(team)),
        };
        let person = person.map_err(|error| error.at(self.place(entry)))?;
        if person.name.is_none() {
            return Err(self.error("this name is empty", entry));
        }
        Ok(person)
    }

    fn rounds(&self, entries: &At<Vec<RoundEntry>>) -> Result<Vec<Round>> {
        if !(1..=MAX_ROUNDS).contains(&entries.len()) {
            let found = entries.len();
            let message = format!("an evening has 1 to {MAX_ROUNDS} rounds, and this has {found}");
            return Err(self.error(message, entries));
        }

        let mut rounds = Vec::new();
        for (number, entry) in (1..).zip(&entries.value) {
            self.expect_number("round", &entry.round, number)?;
            rounds.push(self.round(entry)?);
        }
        Ok(rounds)
    }

    /// Refuses a round or a table whose number shows that another one was lost or copied.
    fn expect_number(&self, what: &str, written: &At<usize>, expected: usize) -> Result<()> {
        let found = written.value;
        if found == expected {
            return Ok(());
        }
        let message = format!("this is {what} {found}, where {what} {expected} should come");
        let hint = format!("a {what} is missing or written twice, or the numbers need renewing");
        Err(self.error(message, written).hint(hint))
    }

    fn round(&self, entry: &RoundEntry) -> Result<Round> {
        if entry.tables.is_empty() {
            return Err(self.error("this round has no table", &entry.tables));
        }
        let item = ProgrammeItem {
            game: self.game(entry)?,
            table_sizes: entry.tables.iter().map(|table| table.seats.len()).collect(),
            plays: self.within("plays", &entry.plays, PLAYS)?,
            skill: None,
            ranked_by: entry.ranked_by,
            minutes_per_play: self.within("minutes", &entry.minutes_per_play, MINUTES_PER_PLAY)?,
        };

        let mut round = Round::new(item, Vec::new(), Vec::new());
        let mut mentions = vec![None; self.labels.len()];
        for (number, table) in (1..).zip(&entry.tables.value) {
            self.expect_number("table", &table.table, number)?;
            let seated = table.seats.iter();
            let seated = seated.map(|seat| self.mention(&seat.name, &mut mentions));
            let seated: Vec<usize> = seated.collect::<Result<_>>()?;
            let results = self.results(&round.item.game, table, &seated)?;
            round.results.extend(results);
            round.tables.push(seated);
        }
        for name in &entry.byes {
            round.byes.push(self.mention(name, &mut mentions)?);
        }
        for name in &entry.absent {
            self.mention(name, &mut mentions)?;
        }
        self.refuse_forgotten_person(entry, &mentions)?;
        Ok(round)
    }

    fn game(&self, entry: &RoundEntry) -> Result<Game> {
        let game = self.catalogue.stored_game(&entry.game, self.folder);
        let mut game = game.map_err(|error| match error.code {
            Code::UnknownGame => error
                .or_at(self.place(&entry.game))
                .hint("a game of your own is found in its project's folder, or with `--project`"),
            _ => error.or_at(self.place(&entry.game)),
        })?;
        for (name, value) in &entry.house_rules {
            game = game
                .with_house_rule(name, value.value.clone())
                .map_err(|error| error.at(self.place(value)))?;
        }
        game.validate()
    }

    fn within(
        &self,
        what: &str,
        number: &At<usize>,
        range: RangeInclusive<usize>,
    ) -> Result<usize> {
        if range.contains(&number.value) {
            return Ok(number.value);
        }
        let message = format!("the {what} go from {} to {}", range.start(), range.end());
        Err(self.error(message, number))
    }

    /// Returns the person whom a round names, and refuses one whom it has named before.
    fn mention(&self, name: &At<String>, mentions: &mut Mentions) -> Result<usize> {
        let label = people::tidy(name);
        let Some(person) = self.labels.get_index_of(&label) else {
            let message = format!("`{label}` is not among the evening's `people`");
            return Err(self
                .error(message, name)
                .suggest(&label, self.labels.keys())
                .hint("a changed name must be changed everywhere; `reseat --join` adds somebody"));
        };
        if let Some(earlier) = mentions[person].replace(self.place(name)) {
            let hint = format!("the other place is line {}", earlier.line());
            let message = format!("`{label}` is in this round twice");
            return Err(self.error(message, name).hint(hint));
        }
        Ok(person)
    }

    fn refuse_forgotten_person(&self, entry: &RoundEntry, mentions: &Mentions) -> Result<()> {
        let mut labels = self.labels.keys().zip(mentions);
        let Some((label, _)) = labels.find(|(_, mention)| mention.is_none()) else {
            return Ok(());
        };
        let message = format!("`{label}` is missing from round {}", entry.round.value);
        Err(self
            .error(message, &entry.round)
            .hint("a round names everybody once: on a seat, in `byes` or in `absent`")
            .hint("`reseat` lets people leave and join"))
    }

    /// Returns the results at one table, by person. What one partner has holds for the whole side.
    fn results(
        &self,
        game: &Game,
        table: &TableEntry,
        seated: &[usize],
    ) -> Result<BTreeMap<usize, SeatResult>> {
        let seating = game.seating(seated.len()).map_err(|error| {
            let seats = counted(seated.len(), "seat");
            let message = format!("this table has {seats}, but {}", error.message());
            self.error(message, &table.table)
        })?;

        let mut results = BTreeMap::new();
        for side in seating.sides {
            let result = self.side_result(&table.seats[side.clone()], seated.len())?;
            if result != SeatResult::default() {
                results.extend(seated[side].iter().map(|&person| (person, result)));
            }
        }
        Ok(results)
    }

    fn side_result(&self, partners: &[SeatEntry], table_size: usize) -> Result<SeatResult> {
        let mut result = SeatResult::default();
        for seat in partners {
            if let Some(total) = &seat.total {
                if !(-MAX_TOTAL..=MAX_TOTAL).contains(&total.value) {
                    let message = format!("a total is a number of at most {MAX_TOTAL}");
                    return Err(self.error(message, total));
                }
                self.agree(&mut result.total, total)?;
            }
            if let Some(place) = &seat.place {
                self.within("places at this table", place, 1..=table_size)?;
                self.agree(&mut result.place, place)?;
            }
        }
        Ok(result)
    }

    /// Notes a side's total or place, and refuses it if a partner has another.
    fn agree<T: Copy + PartialEq>(&self, of_side: &mut Option<T>, own: &At<T>) -> Result<()> {
        if *of_side.get_or_insert(own.value) == own.value {
            return Ok(());
        }
        Err(self.error("partners have one result, and the partner's differs", own))
    }
}
