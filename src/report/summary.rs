//! The class as a whole: what each student's record adds to it, and the patterns across them.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::digest::{Digest, Failure, Question};
use crate::model::{
    Class, Decisions, ExerciseGrade, Flag, Grade, Ignored, Notice, Points, Rubric, Status, Verdict,
};

const BINS: usize = 10;
/// With fewer students, or more passing, a hard case is not suspicious.
const FEWEST_FOR_WARNING: usize = 5;
const SUSPICIOUS_PERCENT: usize = 20;

/// The decisions that need another look, by id: for which student, or else for all, and why.
pub type Flags<'a> = BTreeMap<&'a String, Vec<(Option<&'a String>, Flag)>>;

#[derive(Serialize)]
pub struct Summary {
    #[serde(serialize_with = "as_rows")]
    pub students: Vec<Grade>,
    #[serde(skip)]
    pub notices: Vec<Notice>,
    pub ignored: Vec<Ignored>,
    /// The first line of `gcc --version`.
    pub compiler: String,
    /// The ones that concern most students first.
    pub questions: Vec<Question>,
    pub exercises: Vec<ExerciseSummary>,
    /// These two leave out the students who are excused or not fully graded.
    pub mean: Option<Points>,
    /// Students in each tenth of the scale.
    pub histogram: [usize; BINS],
    /// For each group of the roster. Empty if nothing is marked by hand.
    pub marking: Vec<Marking>,
    /// The groups of the roster.
    pub groups: Vec<String>,
}

#[derive(Serialize)]
pub struct Marking {
    pub group: Option<String>,
    /// These count students.
    pub left: usize,
    pub total: usize,
}

#[derive(Serialize)]
pub struct ExerciseSummary {
    pub name: String,
    pub passed: usize,
    pub rubric: Rubric,
    /// The columns of the heat map: all whose programs ran, best first.
    pub tested: Vec<String>,
    pub cases: Vec<CaseSummary>,
    pub groups: Vec<Group>,
}

#[derive(Serialize)]
pub struct CaseSummary {
    pub name: String,
    pub failures: usize,
    pub is_suspicious: bool,
    pub waived: bool,
    /// The heat map's row, as SVG paths over a unit square for each student.
    pub failed: String,
    pub in_review: String,
}

/// Students who fail the same cases in the same way, and have the same cause or fix if one is
/// known.
#[derive(Serialize)]
pub struct Group {
    /// It is true of every one of them. Absent if they have only their failed cases in common.
    pub headline: Option<String>,
    pub failed_cases: Vec<String>,
    pub students: Vec<String>,
    /// Whether it has several.
    pub is_shared: bool,
}

impl Summary {
    pub fn new(mut digests: Vec<Digest>, class: &Class) -> Self {
        let mut questions = BTreeMap::<String, Question>::new();
        for mut question in digests.iter_mut().flat_map(|digest| digest.questions.drain(..)) {
            let students = std::mem::take(&mut question.students);
            let merged = questions.entry(question.id.clone()).or_insert(question);
            merged.answer = merged.answer.filter(|_| students.is_empty());
            merged.students.extend(students);
        }
        let mut questions: Vec<_> = questions.into_values().collect();
        questions.sort_by_key(|question| {
            (
                std::cmp::Reverse(question.students.len()),
                question.exercise.clone(),
                question.students.clone(),
            )
        });

        let graded: Vec<_> =
            digests.iter().map(|digest| &digest.grade).filter(|grade| grade.has_mark()).collect();
        let histogram = histogram(graded.iter().map(|grade| (grade.score, grade.max_score)));
        let total: Points = graded.iter().map(|grade| grade.score).sum();
        Self {
            exercises: (0..digests.first().map_or(0, |first| first.failures.len()))
                .map(|index| exercise(&digests, index))
                .collect(),
            mean: (!graded.is_empty())
                .then(|| Points::rounded(total.as_f64() / graded.len() as f64)),
            notices: class
                .notices
                .iter()
                .chain(digests.iter().flat_map(|digest| &digest.notices))
                .cloned()
                .collect(),
            ignored: class.ignored.clone(),
            compiler: class.provenance.compiler.clone(),
            marking: marking(&digests),
            groups: in_natural_order(digests.iter().flat_map(|digest| &digest.grade.group)),
            students: digests.into_iter().map(|digest| digest.grade).collect(),
            questions,
            histogram,
        }
    }

    pub fn flags<'a>(&'a self, decisions: &'a Decisions) -> Flags<'a> {
        let mut flags = Flags::new();
        for student in &self.students {
            for remark in student.all_remarks() {
                if let Some(flag) = remark.flag {
                    flags.entry(&remark.decision).or_default().push((Some(&student.id), flag));
                }
            }
        }
        for (entry, flag) in decisions.left_behind() {
            // What is gone is gone for all of its students alike.
            if flag == Flag::NoTarget || !flags.contains_key(&entry.id) {
                flags.insert(&entry.id, vec![(None, flag)]);
            }
        }
        flags
    }

    pub fn open_questions(&self) -> impl Iterator<Item = &Question> {
        self.questions
            .iter()
            .filter(|question| question.answer.is_none() && !question.students.is_empty())
    }
}

/// How many of the marks, each with its maximum, lie in each tenth of the scale.
pub fn histogram(marks: impl Iterator<Item = (Points, Points)>) -> [usize; BINS] {
    let mut counts = [0; BINS];
    for (score, most) in marks {
        counts[((score.as_f64() * BINS as f64 / most.as_f64()) as usize).min(BINS - 1)] += 1;
    }
    counts
}

/// Each name once, with 2 before 10.
pub fn in_natural_order<'n>(names: impl Iterator<Item = &'n String>) -> Vec<String> {
    let mut names = Vec::from_iter(BTreeSet::from_iter(names).into_iter().cloned());
    names.sort_by(|a, b| natord::compare(a, b));
    names
}

fn marking(digests: &[Digest]) -> Vec<Marking> {
    let mut groups = BTreeMap::new();
    for grade in digests
        .iter()
        .map(|digest| &digest.grade)
        .filter(|it| it.exercises.iter().any(|it| it.rubric.is_some()))
    {
        let own = groups.entry(&grade.group).or_insert_with(|| Marking {
            group: grade.group.clone(),
            left: 0,
            total: 0,
        });
        own.left += usize::from(grade.is_unmarked());
        own.total += 1;
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by(|a, b| {
        natord::compare(
            a.group.as_deref().unwrap_or_default(),
            b.group.as_deref().unwrap_or_default(),
        )
    });
    groups
}

fn exercise(digests: &[Digest], index: usize) -> ExerciseSummary {
    let mut tested = Vec::new();
    for digest in digests {
        let (id, grade) = (&digest.grade.id, &digest.grade.exercises[index]);
        let verdicts: Vec<Verdict> = grade.tests.iter().map(|test| test.verdict).collect();
        if !verdicts.is_empty() {
            tested.push((
                verdicts.iter().filter(|verdict| **verdict != Verdict::Passed).count(),
                verdicts,
                id,
                grade,
            ));
        }
    }
    tested.sort_by(|a, b| (a.0, &a.1).cmp(&(b.0, &b.1)));

    let case = |(position, case): (usize, &crate::model::CaseGrade)| {
        let column: Vec<Verdict> =
            tested.iter().map(|(_, verdicts, ..)| verdicts[position]).collect();
        let failing = column.iter().filter(|verdict| verdict.is_failure()).count();
        CaseSummary {
            name: case.name.clone(),
            failures: failing,
            is_suspicious: column.len() >= FEWEST_FOR_WARNING
                && (column.len() - failing) * 100 <= column.len() * SUSPICIOUS_PERCENT,
            waived: case.waived,
            failed: path(&column, Verdict::is_failure),
            in_review: path(&column, |verdict| verdict == Verdict::Review),
        }
    };
    let mut cases: Vec<_> = tested
        .iter()
        .take(1)
        .flat_map(|(.., grade)| grade.tests.iter().enumerate().map(case))
        .collect();
    cases.sort_by_key(|case| std::cmp::Reverse(case.failures));
    ExerciseSummary {
        name: digests[0].grade.exercises[index].name.clone(),
        passed: digests
            .iter()
            .filter(|digest| digest.grade.exercises[index].status == Status::Passed)
            .count(),
        rubric: digests[0].rubrics[index].clone(),
        cases,
        tested: tested.iter().map(|(_, _, id, _)| (*id).clone()).collect(),
        groups: groups(digests, index),
    }
}

/// The largest first.
fn groups(digests: &[Digest], index: usize) -> Vec<Group> {
    let mut groups = BTreeMap::new();
    for digest in digests {
        let Some(Failure { cause, change, finding }) = &digest.failures[index] else { continue };
        let (tests, headline) =
            (&digest.grade.exercises[index].tests, cause.as_ref().or(finding.as_ref()));
        let verdicts: Vec<Verdict> = tests.iter().map(|test| test.verdict).collect();
        let failed = || tests.iter().filter(|test| test.verdict.is_failure());
        // One kind of fault or of edit can be many bugs, so the cases have to agree too. And
        // failing everything is no pattern in itself.
        let key = (
            verdicts,
            headline.filter(|_| cause.is_some() || failed().count() == tests.len()),
            change,
        );
        let group = groups.entry(key).or_insert_with(|| Group {
            headline: headline.cloned(),
            failed_cases: failed().map(|test| test.name.clone()).collect(),
            students: Vec::new(),
            is_shared: false,
        });
        group.headline.take_if(|shared| Some(&*shared) != headline);
        group.students.push(digest.grade.id.clone());
        group.is_shared = group.students.len() > 1;
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.students.len()));
    groups
}

fn path(column: &[Verdict], is_drawn: impl Fn(Verdict) -> bool) -> String {
    let (mut path, mut x) = (String::new(), 0);
    for run in column.chunk_by(|a, b| is_drawn(*a) == is_drawn(*b)) {
        if is_drawn(run[0]) {
            path += &format!("M{x} 0h{}v1H{x}z", run.len());
        }
        x += run.len();
    }
    path
}

/// Only what the table shows. A large class has very many tests.
fn as_rows<S: serde::Serializer>(students: &[Grade], serializer: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Row<'g> {
        id: &'g str,
        name: &'g Option<String>,
        group: &'g Option<String>,
        score: Points,
        max_score: Points,
        pending: Points,
        is_ungraded: bool,
        is_excused: bool,
        has_remarks: bool,
        exercises: Vec<Cell>,
    }
    #[derive(Serialize)]
    struct Cell {
        status: Status,
        score: Points,
        shows_score: bool,
        is_unmarked: bool,
        has_remarks: bool,
    }
    let cell = |grade: &ExerciseGrade| Cell {
        status: grade.status,
        score: grade.score,
        shows_score: grade.shows_score(),
        is_unmarked: grade.is_unmarked(),
        has_remarks: !grade.remarks.is_empty(),
    };
    serializer.collect_seq(students.iter().map(
        |grade @ Grade { id, name, group, score, max_score, pending, .. }| Row {
            id,
            name,
            group,
            score: *score,
            max_score: *max_score,
            pending: *pending,
            is_ungraded: grade.is_ungraded(),
            is_excused: grade.is_excused(),
            has_remarks: !grade.remarks.is_empty(),
            exercises: grade.exercises.iter().map(cell).collect(),
        },
    ))
}
