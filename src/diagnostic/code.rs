//! The kinds of error, warning and note that the program can give.

use std::fmt;

use serde::{Serialize, Serializer};

/// The kind of a diagnostic. `docs/reference/findings.md` says what each one means.
///
/// Users see a code in kebab-case, as in `unknown-game`. Their scripts match on that, so a variant
/// is never renamed or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantArray))]
#[strum(serialize_all = "kebab-case")]
pub enum Code {
    // These are the codes under "Play".
    NeverEnds,
    EndlessLoop,
    TooMuchWork,
    NoOption,
    DuplicateOption,
    Overflow,
    DivisionByZero,
    OutOfRange,
    ListFull,
    FailedAssert,
    BadCall,
    PreferSeesSecret,
    SayTellsSecret,
    NoRules,

    // These are the codes under "Sheets and boards".
    CellMissing,
    CellWrittenTwice,
    CellNeverWritten,
    BadMarks,
    BadPath,
    BadBoard,
    TooManyPoints,
    UnreachablePoint,
    LinkToNowhere,
    NoBoard,
    BadPosition,

    // These are the codes under "Examples and claims".
    WrongExample,
    BadFigure,
    WrongCaption,
    WrongClaim,
    UnprovedClaim,

    // These are the codes under "Tips".
    BadTip,
    WrongTip,
    UnprovedTip,
    SlowTip,
    TipFigure,

    // These are the codes under "Texts".
    MissingMessage,
    MissingTranslation,
    DifferentPlaceable,
    DifferentNumber,
    UnknownPlaceable,
    UnmentionedParameter,
    UntoldVariant,
    BorrowedText,
    BadMessage,
    BadFluent,
    NoText,
    Fallback,

    // These are the codes under "Notes on the design".
    UnreachedBranch,
    IdleParameter,
    IdleChoice,
    UnfairSeat,
    Balance,

    // These are the codes under "The rules' code".
    BadSyntax,
    Unsupported,
    UnknownName,
    BadType,
    NoValue,
    SharedValue,
    TooDeep,
    TooLarge,

    // These are the codes under "Files".
    UnreadableFile,
    FileTooLarge,
    UnknownEncoding,
    GuessedEncoding,
    OutsideProject,
    BadToml,
    UnknownFormat,
    UnknownKey,
    MissingKey,
    BadValue,
    BadLike,
    UncheckedGame,
    UnwritableFile,
    FileKept,
    LeftoverFile,
    UnknownFile,
    BadId,
    GameExists,

    // These are the codes under "The command line".
    UnknownGame,
    UnknownVariant,
    UnknownBoard,
    UnknownExample,
    UnknownLanguage,
    UnknownParameter,
    BadParameter,
    BadPlayers,
    BadAnswers,
    NoGame,
    BareBoard,
    IdleFlag,
    BadPolicy,
    TooManyStates,
    NoExactOdds,
    NoBestPlay,
    NoWorksheet,
    HasChance,
    EndlessTurn,

    // These are the codes under "People and evenings".
    NameTooLong,
    TooManyPeople,
    BadRoster,
    RosterNoName,
    RosterTitle,
    RosterColumn,
    RosterAbsent,
    RosterNamesakes,
    RosterRead,
    OddName,
    AmbiguousName,
    BadResult,
    BadResultSheet,
    OddTotal,
    OddPlace,
    BadTableSize,
    TeamParted,
    BadSeason,
    SimilarNames,
    OpenResults,
    BadRounds,
    BadEvening,
    UnknownRound,
    PlayedRound,
    BadAttendance,
    OtherTableSize,
    NoGameFits,
    UnfitGame,
    ShortProgramme,
    GameOrEquipment,

    // These are the codes under "Printing".
    BadOutput,
    BadSize,
    BadHoles,
    NoRoomBesideHoles,
    TooManyPages,
    SmallType,
    PiecesTooLarge,
    DoesNotFit,
    BadIsbn,
    CoarsePicture,
    CoverPicture,
    MissingGlyph,
    MissingFont,
    UnreadableFont,
    BadFont,
    Template,
    TemplateLimit,
    BadLimit,
    Export,
    NotAccessible,
    UnsupportedMarkdown,
    UnprintedSetting,
    UnconvertedColour,

    // These are the codes under "The web page".
    CannotServe,
    WorkerEnded,
    CannotWatch,
}

impl Code {
    /// Returns the code as users see it, such as `unknown-game`.
    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use strum::VariantArray;

    use super::Code;

    /// Returns the codes that a line of the manual explains, as in "- `a`, `b` (warnings): …".
    fn codes_in_item(line: &str) -> impl Iterator<Item = &str> {
        let item = line.strip_prefix("- ").unwrap_or_default();
        let (head, _) = item.split_once(": ").unwrap_or_default();
        head.split('`').skip(1).step_by(2)
    }

    #[test]
    fn the_manual_explains_each_code_and_no_other() {
        let manual = include_str!("../../docs/reference/findings.md");
        let (_, lists) = manual.split_once("## Codes").unwrap();

        let documented: BTreeSet<&str> = lists.lines().flat_map(codes_in_item).collect();
        let given: BTreeSet<&str> = Code::VARIANTS.iter().map(|code| code.name()).collect();
        assert_eq!(documented, given);
    }
}
