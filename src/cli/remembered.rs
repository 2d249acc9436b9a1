//! The options that results remember from one run to the next.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;

use crate::grading;
use crate::intake::read_to_keep;
use crate::model::{Assignment, FileKind, GivenOption, History, KeptFile, Remembered};
use crate::terminal::{self, say, warn};
use crate::text::visible;

#[derive(Args)]
#[command(next_help_heading = "Remembered by the results")]
pub struct RememberedOptions {
    /// The class list, as CSV or xlsx
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Moodle's grading worksheet, for the times of hand-ins and the members of groups
    #[arg(long, value_name = "FILE")]
    worksheet: Option<PathBuf>,
    /// A TOML file that says whose a file is, or which exercise it solves
    #[arg(long, value_name = "FILE")]
    corrections: Option<PathBuf>,
    /// Also look for each failing program's faulty lines, and for a fix
    #[arg(long)]
    locate: bool,
    /// Take the roster off
    #[arg(long, conflicts_with = "roster")]
    no_roster: bool,
    /// Take the worksheet off
    #[arg(long, conflicts_with = "worksheet")]
    no_worksheet: bool,
    /// Take the corrections off
    #[arg(long, conflicts_with = "corrections")]
    no_corrections: bool,
    /// Forget an earlier --lang
    #[arg(long, conflicts_with = "lang")]
    no_lang: bool,
    /// Stop looking for faulty lines
    #[arg(long, conflicts_with = "locate")]
    no_locate: bool,
}

impl RememberedOptions {
    /// The path that is given, and whether the option is taken off.
    fn file(&self, kind: FileKind) -> (Option<&Path>, bool) {
        match kind {
            FileKind::Roster => (self.roster.as_deref(), self.no_roster),
            FileKind::Worksheet => (self.worksheet.as_deref(), self.no_worksheet),
            FileKind::Corrections => (self.corrections.as_deref(), self.no_corrections),
        }
    }

    pub fn has_corrections(&self) -> bool {
        self.corrections.is_some()
    }

    pub fn has_roster(&self) -> bool {
        self.roster.is_some()
    }

    pub fn add_to(&self, history: &mut History, assignment: &Assignment) -> Result<()> {
        let mut given = Vec::new();
        for kind in FileKind::ALL {
            let (path, is_taken_off) = self.file(kind);
            let of_course = assignment.course.as_ref().and_then(|course| course.roster.as_deref());
            let of_course = if kind == FileKind::Roster { of_course } else { None };
            if let Some(path) = path {
                let is_from_course = of_course
                    .is_some_and(|own| own.canonicalize().ok() == path.canonicalize().ok());
                given.push(Remembered::File(
                    kind,
                    Some(KeptFile { is_from_course, ..read_to_keep(kind.name(), path)? }),
                ));
            } else if is_taken_off {
                given.push(Remembered::File(kind, None));
            } else if of_course.is_some() && !history.has_own_choice_of_roster() {
                grading::add_course_roster(history, assignment)?;
            } else {
                warn_if_edited(history, kind);
            }
        }
        if terminal::chosen_language().is_some() || self.no_lang {
            given.push(Remembered::Language(terminal::chosen_language()));
        }
        if self.locate || self.no_locate {
            given.push(Remembered::Locate(self.locate));
        }
        for value in given {
            history.add_option(GivenOption::new(value, assignment, jiff::Timestamp::now()));
        }
        terminal::set_default_language(history.language().unwrap_or(assignment.language));
        Ok(())
    }

    /// For another process.
    pub fn as_arguments(&self) -> Vec<OsString> {
        let mut arguments = Vec::new();
        for kind in FileKind::ALL {
            match self.file(kind) {
                (Some(path), _) => arguments.push(with_value(kind.name(), path)),
                (None, true) => arguments.push(format!("--no-{}", kind.name()).into()),
                (None, false) => {}
            }
        }
        if let Some(language) = terminal::chosen_language() {
            arguments.push(with_value("lang", language.code()));
        }
        for (is_given, flag) in [
            (self.no_lang, "--no-lang"),
            (self.locate, "--locate"),
            (self.no_locate, "--no-locate"),
        ] {
            if is_given {
                arguments.push(flag.into());
            }
        }
        arguments
    }
}

/// As one argument, since the value may start with a dash.
pub fn with_value(option: &str, value: impl Into<OsString>) -> OsString {
    let mut argument = OsString::from(format!("--{option}="));
    argument.push(value.into());
    argument
}

/// The file is not read again unasked, since its name may have been used for another assignment or
/// year.
fn warn_if_edited(history: &History, kind: FileKind) {
    let Some(kept) = history.file(kind) else { return };
    if read_to_keep(kind.name(), kept.location.as_ref())
        .is_ok_and(|present| present.content != kept.content)
    {
        let (path, name) = (visible(kept.path.as_bytes()), kind.name());
        warn(&say!("kept-file-changed", path, name));
    }
}
