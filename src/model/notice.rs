//! What became of input that was not simply graded.

use serde::{Deserialize, Serialize};

use super::Points;

/// Something about the input that a person should look at.
#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Notice {
    /// A file that names no student or no exercise.
    Unclaimed {
        path: String,
    },
    /// A source that was taken for no exercise.
    Unmatched {
        student: String,
        path: String,
    },
    /// A second file for the same exercise, with nothing to tell which is later.
    Duplicate {
        student: String,
        path: String,
        graded: String,
    },
    Unreadable {
        path: String,
        reason: Obstacle,
    },
    Unopened {
        student: String,
        path: String,
        reason: Obstacle,
    },
    NearName {
        student: String,
        path: String,
        expected: String,
    },
    IdsDisagree {
        student: String,
        path: String,
        place: IdPlace,
        other: String,
    },
    /// Several accounts give the same id, so each is graded under its own name.
    SharedId {
        student: String,
        other: String,
    },
    SeveralSenders {
        student: String,
        senders: String,
    },
    NoSource {
        student: String,
        path: String,
    },
    Identified {
        student: String,
        path: String,
        exercise: String,
        passed: usize,
        total: usize,
    },
    LastLeft {
        student: String,
        path: String,
        exercise: String,
    },
    Corrected {
        student: String,
        path: String,
    },
    NotOnRoster {
        student: String,
    },
    NothingHandedIn {
        student: String,
    },
    /// The file that counts is no longer in its folder.
    Kept {
        student: String,
        exercise: String,
    },
    /// A hand-in has another name than when its folder was last read, and so another owner.
    Renamed {
        student: String,
        path: String,
        earlier: String,
    },
    /// Nothing tells which of several attempts is the latest.
    NoOrder {
        student: String,
        exercise: String,
    },
    /// There is a late attempt, and one that is less late.
    LateAttempt {
        student: String,
        exercise: String,
    },
    /// A message has only a part of a project.
    FollowUp {
        student: String,
        path: String,
    },
    /// Mail for this student came from the address that the roster gives to `other`.
    OthersAddress {
        student: String,
        path: String,
        other: String,
    },
    BetterAttempt {
        student: String,
        exercise: String,
        path: String,
        score: Points,
    },
    /// The deadline cannot be applied to them.
    NoTime {
        count: usize,
        students: String,
    },
    /// The roster has extensions, and the assignment no deadline.
    NoDeadline,
    /// An extension from a column that names no assignment.
    Extended {
        student: String,
        due: String,
        assignment: String,
    },
    /// A column of extensions whose heading may or may not mean this assignment.
    ExtensionUnread {
        heading: String,
    },
    /// All the commits that were read are late, and there were earlier ones.
    HistoryCut {
        student: String,
    },
    /// Moodle's worksheet says that the work was never submitted.
    Draft {
        student: String,
    },
    /// A row of the roster with a user name and no id, as a teacher's is.
    NoId {
        row: u64,
        name: String,
    },
    /// Two names in one folder that differ only in how their accents are stored.
    AlikeNames {
        path: String,
    },
    /// eClass's index has several rows for a hand-in, and they disagree.
    RowInDoubt {
        student: String,
    },
    /// It looks like a team's work, but its members are not known.
    TeamUnknown {
        student: String,
        team: String,
    },
    /// The exercise's own reference fails `count` cases, of which `case` is the first. Here it ran
    /// into a limit; stored results may have it for any failure.
    ReferenceFails {
        exercise: String,
        case: String,
        count: usize,
    },
    ReferenceBroken {
        exercise: String,
        reason: String,
    },
    /// The reference or the generator is in Rust, which is not installed.
    NoRust {
        exercise: String,
        lacks_reference: bool,
        has_generator: bool,
    },
    ReferenceLeaks {
        exercise: String,
        place: String,
    },
    /// A sample did not get its declared status, perhaps through the machine's fault.
    SampleInDoubt {
        exercise: String,
        path: String,
    },
    /// A key of the exercise's that cannot apply, and so was left out.
    KeyUnusable {
        exercise: String,
        key: String,
        reason: Hindrance,
        language: String,
    },
    /// The check that `key` asks for could not be made on this student's program.
    NotChecked {
        student: String,
        exercise: String,
        key: String,
    },
}

impl Notice {
    /// Whether the work of students unknown may be in something that could not be opened.
    pub fn may_hide_work(&self) -> bool {
        matches!(self, Self::Unreadable { reason, .. } if *reason != Obstacle::Link)
    }

    pub fn is_about_the_assignment(&self) -> bool {
        matches!(
            self,
            Self::ReferenceFails { .. }
                | Self::ReferenceBroken { .. }
                | Self::NoRust { .. }
                | Self::ReferenceLeaks { .. }
                | Self::SampleInDoubt { .. }
                | Self::KeyUnusable { .. }
        )
    }

    /// Whether it puts many marks in doubt, and so is printed last, where it is seen.
    pub fn is_a_warning(&self) -> bool {
        self.is_about_the_assignment()
            || matches!(
                self,
                Self::NoTime { .. } | Self::ExtensionUnread { .. } | Self::HistoryCut { .. }
            )
    }

    /// Whether it only tells what was done, and asks for no decision.
    pub fn is_routine(&self) -> bool {
        matches!(
            self,
            Self::NearName { .. }
                | Self::Identified { .. }
                | Self::Corrected { .. }
                | Self::NoId { .. }
                | Self::LateAttempt { .. }
        )
    }
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum IdPlace {
    FileName,
    Header,
}

/// Why a key cannot apply to an exercise.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Hindrance {
    Language,
    Interpreter,
    StaticLink,
    /// Only stored results have it.
    OwnCommands,
    OldCompiler,
}

/// Why something could not be opened.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Obstacle {
    Damaged,
    Encrypted,
    Rar,
    UnknownPacking,
    Link,
    Inaccessible,
    TooLarge,
    TooManyEntries,
    TooDeep,
    /// Results of an earlier format knew of it, but did not keep it.
    NotKept,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Ignored {
    pub path: String,
    pub reason: Irrelevance,
}

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Irrelevance {
    /// Hidden files, backups, and what systems, IDEs and compilers leave behind.
    Clutter,
    NotSource,
    OtherName,
    Empty,
    ByStaff,
}
