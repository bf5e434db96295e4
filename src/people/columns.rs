//! Finds a roster's header, and the columns that hold names and teams.

use super::grid::{RosterRow, TOP};
use crate::catalogue::search_key;
use crate::diagnostic::{Code, Diagnostic, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Given,
    Family,
    /// The whole name, or the part that its neighbour lacks: `Vorname, Name` but `Nome, Cognome`.
    Name,
    /// The whole name, if no column has a better claim.
    Person,
    Team,
}

/// Headers as [`search_key`] spells them.
const HEADERS: [(Role, &str); 5] = [
    (
        Role::Given,
        "vorname vornamen rufname prenom prenoms firstname first givenname forename nomeproprio imie",
    ),
    (
        Role::Family,
        "nachname familienname zuname nomdefamille cognome lastname last surname familyname nazwisko",
    ),
    (
        Role::Name,
        "name namen names nom noms nome nomi fullname playername spielername displayname nomcomplet nomdujoueur \
         nomecompleto nomegiocatore nominativo namevorname vornamename vornamenachname nachnamevorname vorundnachname \
         nameundvorname nomprenom prenomnom nometprenom prenometnom nomecognome cognomenome nomeecognome cognomeenome",
    ),
    (
        Role::Person,
        "person personen spieler spielerin spielerinnen spielende teilnehmer teilnehmerin teilnehmerinnen teilnehmende \
         mitglied mitglieder schuler schulerin joueur joueurs joueuse joueurse personne membre membres eleve eleves \
         participante giocatore giocatori giocatrice partecipante partecipanti persona socio soci allievo \
         player players participant participants member members student students",
    ),
    (
        Role::Team,
        "team teams teamname mannschaft paar equipe squadra coppia pair",
    ),
];

fn role(cell: &str) -> Option<Role> {
    // A form adds its own remarks: `Name (required)`.
    let key = search_key(cell.split('(').next().unwrap_or_default());
    HEADERS
        .iter()
        .find(|(_, words)| words.split(' ').any(|word| word == key))
        .map(|(role, _)| *role)
}

/// Whether a cell heads a column of names.
pub fn is_header(cell: &str) -> bool {
    role(cell).is_some_and(|role| role != Role::Team)
}

/// Which row heads the names, if any does.
pub fn header(rows: &[RosterRow]) -> Option<usize> {
    let top = rows.iter().enumerate().take(TOP);
    // In a plain list, a header further down would make a title of the names over it.
    let found = top.filter(|(at, row)| {
        (*at < 2 || row.follows_gap || row.cells.len() > 1)
            && row.cells.iter().any(|cell| is_header(cell))
    });
    let claim = |row: &RosterRow| {
        (
            row.cells.iter().filter_map(|cell| role(cell)).count(),
            row.filled() > 1,
        )
    };
    // `Player` in the rows below it, too, is somebody's role, and no header.
    let is_value = |at: usize, row: &RosterRow| {
        let column = row
            .cells
            .iter()
            .position(|cell| is_header(cell))
            .unwrap_or(0);
        let is_repeated =
            |other: &RosterRow| other.cell(column) == row.cell(column) && other.cells != row.cells;
        claim(row) == (1, true) && rows[at + 1..].iter().any(is_repeated)
    };
    found
        .filter(|(at, row)| !is_value(*at, row))
        .rev()
        .max_by_key(|(_, row)| claim(row))
        .map(|(at, _)| at)
}

/// Whether a cell could be a name, unlike a number, a date or an address.
pub fn is_wordy(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
        && !cell.contains('@')
        && !cell.starts_with(|c: char| c.is_ascii_digit())
}

pub struct Columns {
    /// Which row is the header.
    pub header: Option<usize>,
    /// The parts of a name, in their order.
    pub name: Vec<usize>,
    pub team: Option<usize>,
}

impl Columns {
    /// `wanted` is what `--name-column` says: headers, or numbers from 1.
    pub fn find(rows: &[RosterRow], wanted: &[String]) -> Result<Self> {
        let position = |row: &RosterRow, wanted: &str| {
            let key = search_key(wanted);
            row.cells.iter().position(|cell| {
                cell == wanted.trim() || !key.is_empty() && search_key(cell) == key
            })
        };
        let word = wanted
            .iter()
            .find(|wanted| wanted.trim().parse::<usize>().is_err());
        let named = word.and_then(|word| {
            rows.iter()
                .take(TOP)
                .position(|row| position(row, word).is_some())
        });
        let team_in = |row: &RosterRow| {
            row.cells
                .iter()
                .position(|cell| role(cell) == Some(Role::Team))
        };
        let with_names = header(rows);
        let header = named
            .or(with_names)
            .or_else(|| rows.iter().take(TOP).position(|row| team_in(row).is_some()));
        let team = header.and_then(|header| team_in(&rows[header]));
        let top = &rows[header.unwrap_or(0)];
        let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
        let column = |wanted: &String| {
            let numbered = wanted
                .trim()
                .parse::<usize>()
                .ok()
                .filter(|number| (1..=width).contains(number));
            numbered
                .map(|number| number - 1)
                .or_else(|| position(top, wanted))
                .ok_or_else(|| {
                    let known = top.cells.iter().filter(|cell| !cell.is_empty());
                    Diagnostic::unknown(Code::BadRoster, "column", wanted, known)
                        .at(top.place.clone())
                        .hint(format!(
                            "`--name-column` takes a header, or a number from 1 to {width}"
                        ))
                })
        };
        let name = match with_names {
            _ if !wanted.is_empty() => wanted.iter().map(column).collect::<Result<_>>()?,
            Some(_) => by_header(top)?,
            None => by_content(&rows[header.unwrap_or(0)..], width, team)?,
        };
        Ok(Self { header, name, team })
    }
}

fn by_header(header: &RosterRow) -> Result<Vec<usize>> {
    let only = |wanted: Role| {
        let all: Vec<usize> = (0..header.cells.len())
            .filter(|at| role(header.cell(*at)) == Some(wanted))
            .collect();
        if all.len() > 1 {
            Err(ambiguous(
                "several columns are headed as names",
                header,
                &all,
            ))
        } else {
            Ok(all)
        }
    };
    let (given, family) = (only(Role::Given)?, only(Role::Family)?);
    let name = if given.is_empty() || family.is_empty() {
        only(Role::Name)?
    } else {
        Vec::new()
    };
    let parts = [given, name, family].concat();
    if parts.is_empty() {
        only(Role::Person)
    } else {
        Ok(parts)
    }
}

/// Where no header says so, the names are in the one column that holds words.
fn by_content(rows: &[RosterRow], width: usize, team: Option<usize>) -> Result<Vec<usize>> {
    let is_of_words = |column: &usize| {
        2 * rows
            .iter()
            .filter(|row| is_wordy(row.cell(*column)))
            .count()
            >= rows.len()
    };
    let others = (0..width).filter(|column| Some(*column) != team);
    let wordy: Vec<usize> = others
        .filter(|column| width == 1 || is_of_words(column))
        .collect();
    let first = rows.iter().find(|row| row.filled() > 1).unwrap_or(&rows[0]);
    match wordy[..] {
        [_] => Ok(wordy),
        [] => Err(ambiguous(
            "no column seems to hold names",
            first,
            &Vec::from_iter(0..width),
        )),
        _ => Err(ambiguous(
            "no header says which column holds the names",
            first,
            &wordy,
        )),
    }
}

fn ambiguous(message: &str, row: &RosterRow, columns: &[usize]) -> Diagnostic {
    let choice =
        |column: &usize| format!("`--name-column {}` for `{}`", column + 1, row.cell(*column));
    let choices: Vec<String> = columns.iter().take(4).map(choice).collect();
    Diagnostic::error(Code::BadRoster, message)
        .at(row.place.clone())
        .hint(format!("write {}", choices.join(", or ")))
        .hint("`--name-column` also takes a header, or two columns for given and family name: `--name-column 2,1`")
}
