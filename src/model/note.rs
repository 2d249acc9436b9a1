//! Remarks on a source that cost no points.

use serde::{Deserialize, Serialize};

use super::Problem;

/// A habit from old compilers or from Windows.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Ord, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Habit {
    VoidMain,
    UntypedMain,
    Gets,
    System,
    ConioHeader,
    WindowsHeader,
    FlushStdin,
    LimitsWithoutHeader,
}

/// A common cause of a compiler's or linker's message.
#[derive(Clone, Copy, Debug, Deserialize, Eq, Ord, PartialEq, PartialOrd, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Slip {
    MissingSemicolon,
    MissingBrace,
    OpenString,
    StrayCharacter,
    Undeclared,
    UnknownType,
    NoSuchHeader,
    NoSuchFunction,
    NoMain,
    NotYetDeclared,
    ArgumentCount,
    DefinedTwice,
    ScanfWithoutAddress,
    FormatMismatch,
    AssignmentInCondition,
    ComparedStrings,
    MissingReturn,
    LateDeclaration,
    UnusedAsError,
    VariableLength,
    LineComment,
    EmptyFile,
    MissingSign,
    ExtraSign,
    WrongText,
    ForeignCharacter,
    GreekQuestionMark,
    DefineWithSign,
    ElseWithTest,
    BadName,
    ForWithCommas,
    MissingInclude,
    MissingTab,
}

/// What the sanitizers saw a program do.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    NullPointer,
    WildPointer,
    OutOfBounds,
    UseAfterFree,
    BadFree,
    EndlessRecursion,
    DivisionByZero,
    Overflow,
    Undefined,
}

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Note {
    OldHabit {
        habit: Habit,
    },
    /// A function, a type, a header or a format that only Windows has.
    WindowsName {
        name: String,
    },
    UnsetVariable {
        variable: String,
    },
    /// A message of the compiler's, as it stands.
    Diagnostic {
        message: String,
    },
    Slip {
        slip: Slip,
        name: String,
        /// What should stand in the place of `name`.
        #[serde(default, skip_serializing_if = "String::is_empty")]
        wanted: String,
    },
    Fault {
        fault: Fault,
        /// The array whose bounds were passed, if it is known.
        #[serde(default)]
        variable: Option<String>,
    },
    FileNotOpened {
        file: String,
        /// The case's file that it differs from only in its folder or its capitals. Empty if there
        /// is none.
        wanted: String,
    },
    /// With zeroed memory the program passes more cases than without.
    PassesWhenZeroed {
        passed: usize,
        total: usize,
        is_all: bool,
    },
    /// Starting this at zero is what makes it pass.
    NeedsZero {
        variable: String,
    },
    /// A further place that allocates memory which is never freed.
    Leak,
    /// A further place that opens a file which is never closed.
    FileLeftOpen,
    /// The test driver allocates it, and no reference shows whether students are to free it.
    SuppliedLeak {
        place: String,
    },
    /// The check that this key asks for could not be made on this program.
    NotChecked {
        key: String,
    },
    /// The file is not Unicode, and was read in this encoding.
    Encoding {
        file: String,
        encoding: String,
    },
    /// It kept reading in a case whose input stops in the middle of a line.
    NoLastLineEnd,
    /// The reference seeds by the clock, and this program does not.
    FixedSeed,
    /// How many random numbers the program and the reference drew, in a case that it fails.
    Draws {
        drawn: usize,
        expected: usize,
    },
    /// It passes with the random numbers in another order than the reference's.
    OwnOrderOfDraws,
    UnusedFiles {
        files: String,
    },
    NoSanitizers,
    Problem(Problem),
    /// A keyword that has letters of another alphabet in it.
    Lookalike {
        name: String,
    },
    /// The test driver calls it.
    MissingFunction {
        name: String,
    },
}

impl Note {
    pub fn slip(slip: Slip, name: &str) -> Self {
        Self::Slip { slip, name: name.to_owned(), wanted: String::new() }
    }

    /// These are made only where a run has shown them to lose points.
    pub fn is_always_a_cause(&self) -> bool {
        matches!(
            self,
            Self::MissingFunction { .. }
                | Self::PassesWhenZeroed { .. }
                | Self::NeedsZero { .. }
                | Self::FixedSeed
        )
    }

    pub fn may_be_a_cause(&self) -> bool {
        matches!(
            self,
            Self::Slip { .. }
                | Self::Fault { .. }
                | Self::FileNotOpened { .. }
                | Self::UnsetVariable { .. }
                | Self::NoLastLineEnd
                | Self::Draws { .. }
        )
    }
}
