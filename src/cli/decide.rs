//! `grader decide`: staff decisions, for scripts.

use anyhow::{Result, ensure};
use clap::{Args, Subcommand};

use super::results::ResultsOptions;
use super::{Failure, Outcome, print};
use crate::model::{Decision, Points};
use crate::pipeline::GradedClass;

#[derive(Args)]
pub struct Options {
    #[command(subcommand)]
    action: Action,
    #[command(flatten)]
    results: ResultsOptions,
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
        score: Points,
        /// The exercise [default: the total]
        #[arg(short, long, value_name = "NAME")]
        exercise: Option<String>,
        /// Why; the student sees this
        #[arg(long, value_name = "TEXT")]
        reason: String,
    },
    /// Add a comment to reports
    Comment {
        /// What the students will read
        text: String,
        /// The students' ids, with commas between
        #[arg(long, value_name = "ID", value_delimiter = ',', required_unless_present = "group")]
        student: Vec<String>,
        /// Everyone in this group of the roster
        #[arg(long, value_name = "NAME")]
        group: Option<String>,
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
    /// Take a decision back
    Withdraw {
        /// The decision's id
        decision: String,
    },
}

pub fn run(options: &Options) -> Outcome {
    let mut graded = options.results.graded(None)?;
    let decision = match options.action.clone() {
        Action::List => {
            let list = graded.reporter.decision_list(&graded.summary()?);
            drop(graded);
            print(&list);
            return Ok(());
        }
        Action::Answer { question, answer } => {
            Decision::Answer { question, accept: answer == "yes", text: String::new() }
        }
        Action::Override { student, score, exercise, reason } => {
            Decision::Override { student, exercise, score, reason }
        }
        Action::Comment { text, student: mut students, group, exercise } => {
            students.extend(
                group.map(|group| members(&graded, &group)).transpose().map_err(Failure::Usage)?.into_iter().flatten(),
            );
            Decision::Comment { students, exercise, text }
        }
        Action::Waive { exercise, case, reason } => Decision::Waiver { exercise, case, reason },
        Action::Withdraw { decision } => Decision::Withdrawal { of: decision },
    };
    let entry = graded.prepare(decision).map_err(Failure::Usage)?;
    let id = entry.id.clone();
    graded.decide(entry)?;
    print(&format!("Saved as decision {id}\n"));
    Ok(())
}

fn members(graded: &GradedClass, group: &str) -> Result<Vec<String>> {
    let members =
        graded.for_each_partial(|_, grade| Ok((grade.group.as_deref() == Some(group)).then_some(grade.id)))?;
    let members: Vec<_> = members.into_iter().flatten().collect();
    ensure!(!members.is_empty(), "no student is in a group `{group}`");
    Ok(members)
}
