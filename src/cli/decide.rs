//! `grader decide`: staff decisions, for scripts.

use anyhow::anyhow;
use clap::{Args, Subcommand};
use indexmap::IndexSet;

use super::results::ResultsOptions;
use super::{Failure, Outcome, next, print};
use crate::model::{Change, Decision, Points, Refusal, id_key};
use crate::results::{self, GradedClass, Undecided};
use crate::terminal::{self, say, warn};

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
struct SourceLine {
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
        /// The student's id, or several with commas between
        students: String,
        /// Such as -5, +2 or -2,5; or a percentage of the score, such as -10%
        #[arg(allow_hyphen_values = true, value_parser = Change::with_unit)]
        change: (Change, bool),
        /// The exercise [default: the total]
        #[arg(short, long, value_name = "NAME")]
        exercise: Option<String>,
        /// Why; the student sees this
        #[arg(long, value_name = "TEXT")]
        reason: String,
    },
    /// Leave this assignment out of a student's final grade
    Excuse {
        /// The student's id, or several with commas between
        students: String,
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
        place: SourceLine,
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
        place: SourceLine,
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
    /// Let the site show students their whole marks, with hidden cases, rubrics and comments
    Release,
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
        /// For this one of its students only
        #[arg(long, value_name = "ID")]
        student: Option<String>,
    },
}

pub fn run(options: &Options) -> Outcome {
    if matches!(options.action, Action::List) {
        let graded = options.results.graded()?;
        print(&graded.reporter.decision_list(&graded.summary()?));
        next::review(&options.results.folder()?);
        return Ok(());
    }
    let results = options.results.open_to_change()?;
    let mut graded = GradedClass::open(&results, terminal::chosen_language())?;
    let outcome = decide_all(options, &mut graded).map_err(|undecided| match undecided {
        Undecided::Refused(refusal) => Failure::Usage(anyhow!(graded.reporter.refusal(&refusal))),
        Undecided::Fault(fault) => Failure::Fault(fault),
    });
    drop(graded);
    outcome?;
    results::catch_up(&results)?;
    next::export(&options.results.folder()?);
    Ok(())
}

fn decide_all(options: &Options, graded: &mut GradedClass) -> Result<(), Undecided> {
    for decision in decisions(options.action.clone(), graded)? {
        let decided = results::decide(graded, decision, options.by.clone())?;
        let score =
            decided.grade.map(|grade| graded.reporter.new_score(&grade) + "\n").unwrap_or_default();
        print(&format!("{}\n{score}", say!("decision-saved", id = decided.entry.id)));
        for warning in graded.reporter.caveats(&decided.caveats) {
            warn(&warning);
        }
    }
    Ok(())
}

/// All are checked before any is decided on, so that the command can simply be given again.
fn each_of(ids: &str, graded: &GradedClass) -> Result<Vec<String>, Refusal> {
    let class = &graded.class.records;
    if class.contains_key(ids) {
        return Ok(vec![ids.to_owned()]);
    }
    let mut found = IndexSet::new();
    for id in ids.split(',').map(str::trim) {
        let known = class
            .get_key_value(id)
            .map(|(own, _)| own)
            .or_else(|| class.keys().find(|own| id_key(own) == id_key(id)));
        found.insert(known.ok_or(Refusal::NoStudent { student: id.to_owned() })?.clone());
    }
    Ok(found.into_iter().collect())
}

fn decisions(action: Action, graded: &GradedClass) -> Result<Vec<Decision>, Undecided> {
    let only = match action {
        Action::List => return Ok(Vec::new()),
        Action::Answer { question, answer } => {
            Decision::Answer { question, accept: answer == "yes", text: String::new() }
        }
        Action::Override { student, score, exercise, reason } => {
            Decision::Override { student, exercise, score, reason }
        }
        Action::Adjust { students, change: (change, percent), exercise, reason } => {
            let of = |student| Decision::Adjustment {
                student,
                exercise: exercise.clone(),
                change,
                percent,
                reason: reason.clone(),
            };
            return Ok(each_of(&students, graded)?.into_iter().map(of).collect());
        }
        Action::Excuse { students, reason } => {
            let of = |student| Decision::Excuse { student, reason: reason.clone() };
            return Ok(each_of(&students, graded)?.into_iter().map(of).collect());
        }
        Action::Item { exercise, item, students, place: SourceLine { line, file } } => {
            Decision::Item { students: students.ids(graded)?, exercise, item, file, line }
        }
        Action::Marked { exercise, students } => {
            Decision::Marked { students: students.ids(graded)?, exercise }
        }
        Action::Comment { text, students, place: SourceLine { line, file }, exercise } => {
            Decision::Comment { students: students.ids(graded)?, exercise, text, file, line }
        }
        Action::Waive { exercise, case, reason } => Decision::Waiver { exercise, case, reason },
        Action::Release => Decision::Release {},
        Action::Withdraw { decision, student } => Decision::Withdrawal { of: decision, student },
        Action::Pair { exercise, first, second, finding } => {
            Decision::Pair { exercise, pair: [first, second], confirmed: finding == "confirmed" }
        }
        Action::Keep { decision, student } => Decision::Keep { of: decision, student },
    };
    Ok(vec![only])
}

impl Students {
    fn ids(self, graded: &GradedClass) -> Result<Vec<String>, Undecided> {
        let Some(group) = self.group else { return Ok(self.student) };
        let members = graded.ids_where(|_, grade| grade.group.as_ref() == Some(&group))?;
        if members.is_empty() {
            Err(Refusal::NoGroup { group }.into())
        } else {
            Ok([self.student, members].concat())
        }
    }
}
