//! Turns findings and staff decisions into verdicts, statuses and points. Pure.

mod attempts;
mod cases;
mod follow;
mod gradebook;
mod remarks;

pub use attempts::{has_rivals, put_best_attempts_first};
pub use cases::{automatic_grade, earned};
pub use follow::follow;
pub use gradebook::gradebook;

use crate::model::{
    Criterion, CriterionGrade, Decisions, ExerciseGrade, ExerciseRecord, Grade, Points, Record,
    Remark, RemarkKind, RubricGrade, Status,
};
use cases::after_lateness;

/// Scores the attempt that is in front in each exercise. Call [`put_best_attempts_first`] before.
pub fn grade(record: &Record, decisions: &Decisions) -> Grade {
    let mut remarks = remarks::of(record, None, decisions);
    let has_set_total = remarks.iter().any(|remark| remark.score.is_some());
    let grade_exercise = |exercise: &ExerciseRecord| {
        let mut grade = automatic_grade(exercise, decisions);
        grade.remarks = remarks::of(record, Some(exercise), decisions);
        remarks::note_idle(&mut grade.remarks, has_set_total);
        add_rubric(&mut grade, exercise, has_set_total);
        (grade.score, grade.pending) =
            as_staff_set(grade.score, grade.pending, grade.max_score, &mut grade.remarks);
        grade
    };
    let mut exercises: Vec<_> = record.exercises.iter().map(grade_exercise).collect();
    let total = |points: fn(&ExerciseGrade) -> Points| exercises.iter().map(points).sum();
    let max_score = total(|exercise| exercise.max_score);
    let (score, pending) =
        as_staff_set(total(|it| it.score), total(|it| it.pending), max_score, &mut remarks);
    // With one exercise, its score and the total are one mark.
    if let [only] = &mut exercises[..] {
        (only.score, only.pending) = (score, pending);
    }
    let student = record.student.clone();
    Grade {
        id: student.id,
        name: student.name,
        group: student.group,
        score,
        max_score,
        pending,
        remarks,
        exercises,
    }
}

/// Until someone has marked the work, all of the rubric's points wait.
fn add_rubric(grade: &mut ExerciseGrade, record: &ExerciseRecord, has_set_total: bool) {
    if record.rubric.is_empty() {
        return;
    }
    let is_marked = grade.remarks.iter().any(|remark| remark.kind == RemarkKind::Marked);
    let is_missing = grade.status == Status::Missing;
    let has_item =
        |name: &str| grade.remarks.iter().any(|remark| remark.item.as_deref() == Some(name));
    let of_criterion = |criterion: &Criterion| CriterionGrade {
        name: criterion.name.clone(),
        score: if is_missing { Points::ZERO } else { criterion.score(has_item) },
        max_score: criterion.points,
    };
    let criteria: Vec<_> = record.rubric.0.iter().map(of_criterion).collect();
    let waits = !(is_marked || is_missing || has_set_total || grade.is_overridden());
    if waits {
        grade.pending = grade.pending + after_lateness(record, record.rubric.points());
    } else if is_marked {
        let earned = criteria.iter().map(|criterion| criterion.score).sum();
        grade.score = grade.score + after_lateness(record, earned);
        grade.lost_to_lateness = grade.lost_to_lateness + (earned - after_lateness(record, earned));
    }
    if waits && grade.status == Status::Passed && grade.tests.is_empty() {
        grade.status = Status::Review;
    }
    grade.max_score = grade.max_score + record.rubric.points();
    grade.rubric = Some(RubricGrade { waits, criteria });
}

/// The score and the pending points after an override and the adjustments since. Each step stays
/// within 0 and `most`.
fn as_staff_set(
    score: Points,
    pending: Points,
    most: Points,
    remarks: &mut [Remark],
) -> (Points, Points) {
    remarks::flag_above(most, remarks);
    let (score, pending) =
        remarks.iter().find_map(|it| it.score).map_or((score, pending), |set| (set, Points::ZERO));
    let (mut sure, mut at_best) = (score.min(most), (score + pending).min(most));
    for remark in remarks.iter().filter(|it| it.kind == RemarkKind::Adjustment) {
        let change = remark.change.unwrap_or_default();
        let changed = |score: Points| {
            score.changed(if remark.is_percent { change.percent_of(score) } else { change })
        };
        (sure, at_best) = (changed(sure).min(most), changed(at_best).min(most));
    }
    (sure, at_best - sure)
}
