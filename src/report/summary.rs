//! The class as a whole: what each student's record adds to it, and the patterns across them.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::model::{Class, Decision, Decisions, Entry, Grade, Ignored, Notice, Points, Status, Verdict};

const BINS: usize = 10;
/// With fewer students, or more passing, a hard case is not suspicious.
const FEWEST_FOR_WARNING: usize = 5;
const SUSPICIOUS_PERCENT: usize = 20;

/// The little of a record that the class page needs.
pub struct Digest {
    pub grade: Grade,
    /// For each exercise, the first reason why it lost points.
    pub headlines: Vec<Option<String>>,
    pub questions: Vec<Question>,
    pub notices: Vec<Notice>,
}

#[derive(Clone, Serialize)]
pub struct Question {
    pub id: String,
    pub exercise: String,
    pub text: String,
    /// The student's line, as it was printed once.
    pub example: Option<String>,
    pub answer: Option<bool>,
    /// Those whose points depend on it.
    pub students: Vec<String>,
}

#[derive(Serialize)]
pub struct Summary {
    #[serde(serialize_with = "without_tests")]
    pub students: Vec<Grade>,
    #[serde(skip)]
    pub notices: Vec<Notice>,
    pub ignored: Vec<Ignored>,
    /// The ones that concern most students first.
    pub questions: Vec<Question>,
    pub exercises: Vec<ExerciseSummary>,
    pub mean: Points,
    /// Students in each tenth of the scale.
    pub histogram: [usize; BINS],
}

#[derive(Serialize)]
pub struct ExerciseSummary {
    pub name: String,
    pub passed: usize,
    /// The columns of the heat map: all whose programs ran, best first.
    pub tested: Vec<String>,
    pub cases: Vec<CaseSummary>,
    pub groups: Vec<Group>,
}

#[derive(Serialize)]
pub struct CaseSummary {
    pub name: String,
    pub percent: usize,
    pub is_suspicious: bool,
    pub waived: bool,
    /// The heat map's row, as SVG paths over a unit square for each student.
    pub failed: String,
    pub in_review: String,
}

/// Students who fail the same cases in the same way.
#[derive(Serialize)]
pub struct Group {
    pub headline: String,
    pub failures: usize,
    pub students: Vec<String>,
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
            (std::cmp::Reverse(question.students.len()), question.exercise.clone(), question.students.clone())
        });

        let mut histogram = [0; BINS];
        for Digest { grade, .. } in &digests {
            histogram[((grade.score.as_f64() * BINS as f64 / grade.max_score.as_f64()) as usize).min(BINS - 1)] += 1;
        }
        let total: Points = digests.iter().map(|digest| digest.grade.score).sum();
        Self {
            exercises: (0..digests.first().map_or(0, |first| first.headlines.len()))
                .map(|index| exercise(&digests, index))
                .collect(),
            mean: Points::rounded(total.as_f64() / digests.len().max(1) as f64),
            notices: class.notices.iter().chain(digests.iter().flat_map(|digest| &digest.notices)).cloned().collect(),
            ignored: class.ignored.clone(),
            students: digests.into_iter().map(|digest| digest.grade).collect(),
            questions,
            histogram,
        }
    }

    /// Those whose student has changed the source, and overrides that fit no student or no exercise.
    pub fn stale_decisions<'a>(&'a self, decisions: &'a Decisions) -> BTreeSet<&'a String> {
        let fits_no_one = |entry: &&Entry| match &entry.decision {
            Decision::Override { student, exercise, .. } => {
                !self.students.iter().any(|grade| grade.id == *student)
                    || exercise.as_ref().is_some_and(|name| !self.exercises.iter().any(|each| each.name == *name))
            }
            _ => false,
        };
        let changed = self.students.iter().flat_map(Grade::all_remarks).filter(|remark| remark.stale);
        changed
            .map(|remark| &remark.decision)
            .chain(decisions.entries().iter().filter(fits_no_one).map(|entry| &entry.id))
            .collect()
    }

    pub fn open_questions(&self) -> impl Iterator<Item = &Question> {
        self.questions.iter().filter(|question| question.answer.is_none() && !question.students.is_empty())
    }
}

fn exercise(digests: &[Digest], index: usize) -> ExerciseSummary {
    let mut groups = BTreeMap::<(Vec<Verdict>, Option<&String>), Group>::new();
    let mut tested = Vec::new();
    for digest in digests {
        let (id, grade) = (&digest.grade.id, &digest.grade.exercises[index]);
        let verdicts: Vec<Verdict> = grade.tests.iter().map(|test| test.verdict).collect();
        if let Some(headline) =
            digest.headlines[index].as_ref().filter(|_| matches!(grade.status, Status::Failed | Status::CompileError))
        {
            let failures = verdicts.iter().filter(|verdict| verdict.is_failure()).count();
            // Failing everything, or not compiling, is no pattern in itself.
            let key = (verdicts.clone(), (failures == verdicts.len()).then_some(headline));
            let group = groups.entry(key).or_insert_with(|| Group {
                headline: headline.clone(),
                failures,
                students: Vec::new(),
            });
            group.students.push(id.clone());
        }
        if !verdicts.is_empty() {
            tested.push((verdicts.iter().filter(|verdict| **verdict != Verdict::Passed).count(), verdicts, id, grade));
        }
    }
    tested.sort_by(|a, b| (a.0, &a.1).cmp(&(b.0, &b.1)));
    let mut groups: Vec<_> = groups.into_values().collect();
    groups.sort_by_key(|group| std::cmp::Reverse(group.students.len()));

    let case = |(position, case): (usize, &crate::model::CaseGrade)| {
        let column: Vec<Verdict> = tested.iter().map(|(_, verdicts, ..)| verdicts[position]).collect();
        let failing = column.iter().filter(|verdict| verdict.is_failure()).count();
        CaseSummary {
            name: case.name.clone(),
            percent: column.iter().filter(|verdict| **verdict == Verdict::Passed).count() * 100 / column.len(),
            is_suspicious: column.len() >= FEWEST_FOR_WARNING
                && (column.len() - failing) * 100 <= column.len() * SUSPICIOUS_PERCENT,
            waived: case.waived,
            failed: path(&column, Verdict::is_failure),
            in_review: path(&column, |verdict| verdict == Verdict::Review),
        }
    };
    ExerciseSummary {
        name: digests[0].grade.exercises[index].name.clone(),
        passed: digests.iter().filter(|digest| digest.grade.exercises[index].status == Status::Passed).count(),
        cases: tested.iter().take(1).flat_map(|(.., grade)| grade.tests.iter().enumerate().map(case)).collect(),
        tested: tested.iter().map(|(_, _, id, _)| (*id).clone()).collect(),
        groups,
    }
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

/// The page has the heat map for those, and a large class has very many.
fn without_tests<S: serde::Serializer>(students: &[Grade], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(students.iter().cloned().map(|mut student| {
        student.exercises.iter_mut().for_each(|exercise| exercise.tests.clear());
        student
    }))
}
