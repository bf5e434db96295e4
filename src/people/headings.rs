//! The words that head a roster's columns, in several languages.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::catalogue::search_key;

/// A cell with more bytes than this heads nothing.
const MAX_HEADING_BYTES: usize = 120;

/// A known heading has at most this many words, as `first and last name`.
const MAX_KNOWN_WORDS: usize = 4;

/// What a heading says that its column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnKind {
    /// The first part of a name.
    GivenName,
    /// The last part of a name.
    FamilyName,
    /// The whole name, or the part that its neighbour lacks: `Vorname, Name` but `Nome, Cognome`.
    Name,
    /// The whole name, if no column has a better claim. The word may also be somebody's role.
    Person,
    /// The name of a team.
    Team,
    /// A class, a town or a club.
    Group,
    /// A year of birth.
    BirthYear,
    /// Whether somebody comes.
    Presence,
    /// Whether somebody stays away.
    Absence,
}

/// The words that head each kind of column, without accents and with spaces between.
const HEADINGS: [(ColumnKind, &str); 9] = [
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
         nometprenom prenometnom nomecognome cognomenome nomeecognome cognomeenome \
         vornameundname vornameundnachname firstandlastname nameandsurname",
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
    (
        ColumnKind::Group,
        "klasse schulklasse classe class klasa ort wohnort stadt gemeinde ville localite commune \
         citta localita comune town city verein klub club association circolo associazione",
    ),
    (
        ColumnKind::BirthYear,
        "jahrgang jg geburtsjahr anneedenaissance annodinascita yearofbirth birthyear",
    ),
    (
        ColumnKind::Presence,
        "anwesend anwesenheit dabei kommt kommst teilnahme teil zusage angemeldet present \
         presente presence presenza viens vient participation participez vieni viene partecipa \
         partecipi partecipazione attending attendance attend coming rsvp",
    ),
    (
        ColumnKind::Absence,
        "abwesend abgemeldet abgesagt absage absagen entschuldigt fehlt krank absent absente \
         absents absence excuse excusee excuses assente assenti scusato scusati excused declined \
         cancelled",
    ),
];

/// Headings that are also people's names, in lower case.
const ALSO_NAMES: [&str; 6] = ["nomi", "first", "last", "person", "schuler", "paar"];

/// The kind of each heading, by its [`search_key`].
static KINDS: LazyLock<BTreeMap<String, ColumnKind>> = LazyLock::new(|| {
    let words_of = |&(kind, words): &(ColumnKind, &'static str)| {
        words.split(' ').map(move |word| (search_key(word), kind))
    };
    HEADINGS.iter().flat_map(words_of).collect()
});

impl ColumnKind {
    /// Returns the kind of column that a text heads, if all of it is a known heading.
    pub fn of(text: &str) -> Option<Self> {
        // A form adds its own remarks, as in `Name (required)`.
        let before_remark = text.split('(').next().unwrap_or_default();
        if before_remark.len() > MAX_HEADING_BYTES {
            return None;
        }
        KINDS.get(search_key(before_remark).as_str()).copied()
    }

    /// Returns whether such a column holds names, or parts of them.
    pub fn holds_names(self) -> bool {
        self.is_name_word() || self == Self::Person
    }

    /// Returns whether its headings are words for a name, which nobody has as a role.
    pub fn is_name_word(self) -> bool {
        matches!(self, Self::GivenName | Self::FamilyName | Self::Name)
    }
}

/// A cell that heads a column of a known kind.
#[derive(Clone, Debug)]
pub struct Heading {
    /// What the column holds.
    pub kind: ColumnKind,
    /// The words that stand beside the known ones, as `des kindes` in `Name des Kindes`.
    pub other_words: Vec<String>,
}

impl Heading {
    /// Reads a cell that is a known heading, or has one among its words.
    pub fn of(text: &str) -> Option<Self> {
        if let Some(kind) = ColumnKind::of(text) {
            let other_words = Vec::new();
            return Some(Self { kind, other_words });
        }
        if text.len() > MAX_HEADING_BYTES {
            return None;
        }

        // `Name des Teams` heads teams, so a word for a name counts last.
        let found = Self::all_among(&words_of(text));
        let is_about_others = |heading: &&Self| !heading.kind.is_name_word();
        let about_others = found.iter().find(is_about_others);
        about_others.or(found.first()).cloned()
    }

    /// Returns whether the cell has no words but the known ones.
    pub fn is_exact(&self) -> bool {
        self.other_words.is_empty()
    }

    /// Returns whether the column holds just what its kind says: `Team` and `Name of the team` do,
    /// but `Team password` does not.
    pub fn is_literal(&self) -> bool {
        let is_name_word = |word: &String| KINDS.get(word.as_str()) == Some(&ColumnKind::Name);
        self.is_exact() || self.other_words.iter().any(is_name_word)
    }

    /// Returns each known heading among some words, those of more words first.
    fn all_among(words: &[String]) -> Vec<Self> {
        let mut found = Vec::new();
        for length in (1..=MAX_KNOWN_WORDS).rev() {
            for (start, window) in words.windows(length).enumerate() {
                let key = window.concat();
                // `Mitglied seit` and `Last login` head no names.
                if let Some(&kind) = KINDS.get(key.as_str())
                    && kind != ColumnKind::Person
                    && !is_also_a_name(&key)
                {
                    let other_words = [&words[..start], &words[start + length..]].concat();
                    found.push(Self { kind, other_words });
                }
            }
        }
        found
    }
}

/// Returns whether a heading is also a name that people have.
pub fn is_also_a_name(text: &str) -> bool {
    ALSO_NAMES
        .iter()
        .any(|name| text.eq_ignore_ascii_case(name))
}

/// Returns the words of a text as [`search_key`] spells them. `longName` has two.
pub fn words_of(text: &str) -> Vec<String> {
    let mut spaced = String::new();
    for c in text.chars() {
        if c.is_uppercase() && spaced.ends_with(char::is_lowercase) {
            spaced.push(' ');
        }
        spaced.push(c);
    }

    let words = spaced.split(|c: char| !c.is_alphanumeric());
    let keys = words.map(search_key);
    keys.filter(|key| !key.is_empty()).collect()
}
