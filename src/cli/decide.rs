//! `grader decide`: staff decisions, for scripts.

use anyhow::anyhow;
use clap::{Args, Subcommand};

use super::results::ResultsOptions;
use super::{Failure, Outcome, print};
use crate::model::{Change, Decision, Points, Refusal};
use crate::results::{self, GradedClass, Undecided};

#[derive(Args)]
pub struct Options {
    #[command(subcommand)]
    action: Action,
    /// Who decides [default: your login name]
    #[arg(long, value_name = "NAME", global = true)]
    by: Option<String>,
    #[command(flatten)]
    results: ResultsOptions,
}

#[derive(Args, Clone)]
struct Students {
    /// The students' ids, with commas between
    #[arg(long, value_name = "ID", value_delimiter = ',', required_unless_present = "group")]
    student: Vec<String>,
    /// Everyone in this group of the roster
    #[arg(long, value_name = "NAME")]
    group: Option<String>,
}

#[derive(Args, Clone)]
struct Place {
    /// The line of the source that it is about
    #[arg(long, value_name = "N", requires = "exercise")]
    line: Option<usize>,
    /// That line's file [default: the main one]
    #[arg(long, value_name = "NAME", requires = "line")]
    file: Option<String>,
}

#[derive(Clone, Subcommand)]
enum Action {
    /// List the open questions and the decisions in force
    List,
    /// Answer a wording question for all who used that wording
    Answer {
        /// The question's id
        question: String,
        /// Yes accepts the wording
        #[arg(value_parser = ["yes", "no"])]
        answer: String,
    },
    /// Set a student's score
    Override {
        /// The student's id
        student: String,
        /// The new score
        #[arg(allow_hyphen_values = true)]
        score: Points,
        /// The exercise [default: the total]
        #[arg(short, long, value_name = "NAME")]
        exercise: Option<String>,
        /// Why; the student sees this
        #[arg(long, value_name = "TEXT")]
        reason: String,
    },
    /// Add points to a student's score, or take some; such changes add up
    Adjust {
        /// The student's id
        student: String,
        /// Such as -5, +2 or -2,5
        #[arg(allow_hyphen_values = true)]
        change: Change,
        /// The exercise [default: the total]
        #[arg(short, long, value_name = "NAME")]
        exercise: Option<String>,
        /// Why; the student sees this
        #[arg(long, value_name = "TEXT")]
        reason: String,
    },
    /// Give students an item of an exercise's rubric
    Item {
        /// The exercise's name
        exercise: String,
        /// The item's name
        item: String,
        #[command(flatten)]
        students: Students,
        #[command(flatten)]
        place: Place,
    },
    /// Say that an exercise's rubric has been gone through, so that its points count
    Marked {
        /// The exercise's name
        exercise: String,
        #[command(flatten)]
        students: Students,
    },
    /// Add a comment to reports
    Comment {
        /// What the students will read
        text: String,
        #[command(flatten)]
        students: Students,
        #[command(flatten)]
        place: Place,
        /// The exercise [default: the whole hand-in]
        #[arg(short, long, value_name = "NAME")]
        exercise: Option<String>,
    },
    /// Give everyone whose program ran the points of a case
    Waive {
        /// The exercise's name
        exercise: String,
        /// The case's name
        case: String,
        /// Why; for the record
        #[arg(long, value_name = "TEXT")]
        reason: String,
    },
    /// Say what you make of two similar programs; it changes no mark
    Pair {
        /// The exercise's name
        exercise: String,
        /// One student's id
        first: String,
        /// The other's
        second: String,
        /// Confirmed means copied
        #[arg(value_parser = ["confirmed", "dismissed"])]
        finding: String,
    },
    /// Take a decision back
    Withdraw {
        /// The decision's id
        decision: String,
        /// For this one of its students only
        #[arg(long, value_name = "ID")]
        student: Option<String>,
    },
    /// Let a stale decision stand for the work and the assignment as they are now
    Keep {
        /// The decision's id
        decision: String,
    },
}

pub fn run(options: &Options) -> Outcome {
    let is_list = matches!(options.action, Action::List);
    let results = if is_list { options.results.open()? } else { options.results.open_to_change()? };
    let mut graded = GradedClass::open(&results, None)?;
    let decided = decision(options.action.clone(), &graded)
        .and_then(|decision| decision.map(|it| results::decide(&mut graded, it, options.by.clone())).transpose());
    let (text, warnings) = match decided {
        Ok(None) => (graded.reporter.decision_list(&graded.summary()?), Vec::new()),
        Ok(Some(decided)) => {
            let score = decided.grade.map(|grade| graded.reporter.new_score(&grade) + "\n").unwrap_or_default();
            (format!("Saved as decision {}\n{score}", decided.entry.id), graded.reporter.caveats(&decided.caveats))
        }
        Err(Undecided::Refused(refusal)) => return Err(Failure::Usage(anyhow!(graded.reporter.refusal(&refusal)))),
        Err(Undecided::Fault(fault)) => return Err(Failure::Fault(fault)),
    };
    drop(graded);
    print(&text);
    warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    if !is_list {
        results::catch_up(&results)?;
    }
    Ok(())
}

/// `None` if the action decides nothing.
fn decision(action: Action, graded: &GradedClass) -> Result<Option<Decision>, Undecided> {
    Ok(Some(match action {
        Action::List => return Ok(None),
        Action::Answer { question, answer } => {
            Decision::Answer { question, accept: answer == "yes", text: String::new() }
        }
        Action::Override { student, score, exercise, reason } => {
            Decision::Override { student, exercise, score, reason }
        }
        Action::Adjust { student, change, exercise, reason } => {
            Decision::Adjustment { student, exercise, change, reason }
        }
        Action::Item { exercise, item, students, place: Place { line, file } } => {
            Decision::Item { students: students.ids(graded)?, exercise, item, file, line }
        }
        Action::Marked { exercise, students } => Decision::Marked { students: students.ids(graded)?, exercise },
        Action::Comment { text, students, place: Place { line, file }, exercise } => {
            Decision::Comment { students: students.ids(graded)?, exercise, text, file, line }
        }
        Action::Waive { exercise, case, reason } => Decision::Waiver { exercise, case, reason },
        Action::Withdraw { decision, student } => Decision::Withdrawal { of: decision, student },
        Action::Pair { exercise, first, second, finding } => {
            Decision::Pair { exercise, pair: [first, second], confirmed: finding == "confirmed" }
        }
        Action::Keep { decision } => Decision::Keep { of: decision },
    }))
}

impl Students {
    fn ids(self, graded: &GradedClass) -> Result<Vec<String>, Undecided> {
        let Some(group) = self.group else { return Ok(self.student) };
        let members = graded.ids_where(|_, grade| grade.group.as_ref() == Some(&group))?;
        if members.is_empty() { Err(Refusal::NoGroup { group }.into()) } else { Ok([self.student, members].concat()) }
    }
}
