//! What a student may see of a record. All that goes to students is made from this type alone.
//!
//! Each field of a record, an exercise and a hidden case is named here, so a new one does not
//! compile until someone decides on it.

use crate::model::{
    AttemptResult, CaseRecord, Compilation, ExerciseGrade, ExerciseRecord, Explained, Grade,
    Location, Record, Student, StudentsSee, Verdict,
};

/// Its fields are private, and [`StudentCopy::new`] is the only way to make one.
pub struct StudentCopy {
    record: Record,
    grade: Grade,
}

impl StudentCopy {
    pub fn new(record: &Record, grade: &Grade, sees: StudentsSee) -> Self {
        let mut grade = grade.clone();
        for remarks in grade
            .exercises
            .iter_mut()
            .map(|exercise| &mut exercise.remarks)
            .chain([&mut grade.remarks])
        {
            for remark in remarks.iter_mut() {
                (remark.by, remark.at) = (None, None);
            }
        }
        let exercises = record.exercises.iter().zip(&mut grade.exercises);
        let exercises = exercises.map(|(record, grade)| exercise(record, grade, sees)).collect();
        let Student { id, name, group, .. } = record.student.clone();
        let student = Student { id, name, group, ..Student::default() };
        // Notices and other versions name staff's folders, and other students' ids and addresses.
        Self {
            record: Record { student, notices: Vec::new(), other_versions: Vec::new(), exercises },
            grade,
        }
    }

    pub(super) fn parts(&self) -> (&Record, &Grade) {
        (&self.record, &self.grade)
    }
}

/// It also takes the names of hidden cases out of the `grade`.
fn exercise(
    record: &ExerciseRecord,
    grade: &mut ExerciseGrade,
    sees: StudentsSee,
) -> ExerciseRecord {
    let mut passes_hidden = true;
    for (_, test) in
        record.attempt.cases().iter().zip(&mut grade.tests).filter(|(case, _)| case.hidden)
    {
        test.name.clear();
        passes_hidden &= test.verdict == Verdict::Passed && !test.waived;
    }
    let explained = match (&record.attempt, &record.without_hidden) {
        _ if grade.tests.iter().any(|test| test.is_withheld) => record.seen_in_visible_cases(),
        (AttemptResult::Tested(_, cases), from_visible) if cases.iter().any(|case| case.hidden) => {
            from_visible.clone().unwrap_or_default()
        }
        _ => Explained {
            annotations: record.attempt.annotations().to_vec(),
            location: record.location.clone(),
        },
    };
    ExerciseRecord {
        name: record.name.clone(),
        file: record.file.clone(),
        points: record.points,
        rubric: record.rubric.clone(),
        path: None,
        sender: None,
        commit: record.commit.clone(),
        all_attempts: Vec::new(),
        rivals: Vec::new(),
        without_hidden: None,
        attempt: match &record.attempt {
            // The reason may name a hidden case.
            AttemptResult::Ungraded(_) => AttemptResult::Ungraded(String::new()),
            AttemptResult::Tested(built, cases) => AttemptResult::Tested(
                Compilation { annotations: explained.annotations, ..built.clone() },
                cases.iter().map(case).collect(),
            ),
            plain @ (AttemptResult::Missing
            | AttemptResult::Unopened
            | AttemptResult::Unidentified
            | AttemptResult::NotCompiled(_)
            | AttemptResult::ByHand(_)) => plain.clone(),
        },
        // If a hidden case fails, the smallest input that fails may be that case, or all but.
        smallest_failure: record.smallest_failure.clone().filter(|_| passes_hidden),
        lateness: record.lateness.clone(),
        location: explained.location.as_ref().filter(|_| sees != StudentsSee::Nothing).map(
            |found| Location {
                suspects: found.suspects.clone(),
                fix: found.fix.clone().filter(|_| sees == StudentsSee::Fix),
                setback: found.setback,
            },
        ),
    }
}

fn case(case: &CaseRecord) -> CaseRecord {
    if !case.hidden {
        return case.clone();
    }
    let (name, shares, findings) = Default::default();
    CaseRecord {
        name,
        weight: case.weight,
        hidden: true,
        size: usize::MAX,
        shares,
        findings,
        evidence: None,
    }
}
