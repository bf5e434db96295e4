//! Finds a roster's header, by the words that head columns in several languages.

use std::cmp::Reverse;

use super::row::RosterRow;
use crate::catalogue::search_key;

/// A header, and what stands over it, lies within this many rows from the top.
pub const TOP_ROWS: usize = 20;

/// In a plain list, only so many rows from the top can be the header, unless a gap sets it off.
const TOP_ROWS_OF_PLAIN_LIST: usize = 2;

/// What a heading says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ColumnKind {
    /// The first part of a name.
    GivenName,
    /// The last part of a name.
    FamilyName,
    /// The whole name, or the part that its neighbour lacks: `Vorname, Name` but `Nome, Cognome`.
    Name,
    /// The whole name, if no column has a better claim.
    Person,
    /// The name of a team.
    Team,
}

/// The words that head each kind of column, as [`search_key`] spells them, with spaces between.
const HEADINGS: [(ColumnKind, &str); 5] = [
    (
        ColumnKind::GivenName,
        "vorname vornamen rufname prenom prenoms firstname first givenname forename nomeproprio \
         imie",
    ),
    (
        ColumnKind::FamilyName,
        "nachname familienname zuname nomdefamille cognome lastname last surname familyname \
         nazwisko",
    ),
    (
        ColumnKind::Name,
        "name namen names nom noms nome nomi fullname playername spielername displayname \
         nomcomplet nomdujoueur nomecompleto nomegiocatore nominativo namevorname vornamename \
         vornamenachname nachnamevorname vorundnachname nameundvorname nomprenom prenomnom \
         nometprenom prenometnom nomecognome cognomenome nomeecognome cognomeenome",
    ),
    (
        ColumnKind::Person,
        "person personen spieler spielerin spielerinnen spielende teilnehmer teilnehmerin \
         teilnehmerinnen teilnehmende mitglied mitglieder schuler schulerin joueur joueurs \
         joueuse joueurse personne membre membres eleve eleves participante giocatore giocatori \
         giocatrice partecipante partecipanti persona socio soci allievo player players \
         participant participants member members student students",
    ),
    (
        ColumnKind::Team,
        "team teams teamname mannschaft paar equipe squadra coppia pair",
    ),
];

impl ColumnKind {
    /// Returns the kind of column that a cell would head, if it is a known heading.
    pub fn of_heading(cell: &str) -> Option<Self> {
        // A form adds its own remarks, as in `Name (required)`.
        let before_remark = cell.split('(').next().unwrap_or_default();
        let key = search_key(before_remark);

        let (kind, _) = HEADINGS
            .iter()
            .find(|(_, words)| words.split(' ').any(|word| word == key))?;
        Some(*kind)
    }

    /// Returns the columns that a row, taken as a header, gives this kind.
    pub fn columns_in(self, row: &RosterRow) -> impl Iterator<Item = usize> {
        let columns = 0..row.cells.len();
        columns.filter(move |&column| Self::of_heading(row.cell(column)) == Some(self))
    }
}

/// How much a row looks like a header. The fields are compared in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct HeaderEvidence {
    known_headings: usize,
    has_several_cells: bool,
}

impl HeaderEvidence {
    fn of(row: &RosterRow) -> Self {
        let cells = row.cells.iter();
        let kinds = cells.filter_map(|cell| ColumnKind::of_heading(cell));
        Self {
            known_headings: kinds.count(),
            has_several_cells: row.filled_count() > 1,
        }
    }
}

/// Returns whether a cell is a heading for names or for a part of them.
pub fn is_name_heading(cell: &str) -> bool {
    ColumnKind::of_heading(cell).is_some_and(|kind| kind != ColumnKind::Team)
}

/// Returns the index of the row that heads the names, if any does.
///
/// Of several that could, it is the one that looks most like a header, and of equals the first.
pub fn find_name_header(rows: &[RosterRow]) -> Option<usize> {
    (0..rows.len().min(TOP_ROWS))
        .filter(|&index| could_be_header(rows, index))
        .min_by_key(|&index| Reverse(HeaderEvidence::of(&rows[index])))
}

fn could_be_header(rows: &[RosterRow], index: usize) -> bool {
    let row = &rows[index];

    // In a plain list, a header further down would make a title of the names over it.
    let is_amid_plain_list =
        index >= TOP_ROWS_OF_PLAIN_LIST && !row.follows_gap && row.cells.len() <= 1;
    if is_amid_plain_list {
        return false;
    }

    let Some(column) = row.cells.iter().position(|cell| is_name_heading(cell)) else {
        return false;
    };
    !is_value(row, column, &rows[index + 1..])
}

/// Returns whether a row's only known heading is really a value of its column.
///
/// If `Player` also stands in different rows below, it is somebody's role, and no heading.
fn is_value(row: &RosterRow, column: usize, rows_below: &[RosterRow]) -> bool {
    let evidence = HeaderEvidence::of(row);
    if evidence.known_headings != 1 || !evidence.has_several_cells {
        return false;
    }
    rows_below
        .iter()
        .any(|other| other.cell(column) == row.cell(column) && other.cells != row.cells)
}
