//! Results test by test, for Gradescope and for tools that read JUnit XML.

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};
use serde_json::json;

use super::scale;
use crate::model::{AttemptResult, Grade, Points, Record, Status, Verdict};
use crate::report::view::Audience;
use crate::report::{Reporter, StudentCopy, plain};

/// One test for each exercise, so that rules, lateness and overrides are inside its score.
pub fn gradescope(
    reporter: &Reporter,
    copy: &StudentCopy,
    maximum: Option<f64>,
) -> Result<Vec<u8>> {
    let view = reporter.copy_view(copy);
    let grade = view.grade;
    let test = |exercise: &crate::report::view::ExerciseView| {
        json!({
            "name": exercise.grade.name,
            "score": scale(exercise.grade.score, grade, maximum),
            "max_score": scale(exercise.grade.max_score, grade, maximum),
            "status": if exercise.grade.status == Status::Passed { "passed" } else { "failed" },
            "output": plain::exercise(&reporter.words, exercise).join("\n").trim_start(),
            "output_format": "text",
            "visibility": "visible",
        })
    };
    let pending = (grade.pending > Points::ZERO).then(|| view.score.clone());
    Ok(serde_json::to_vec_pretty(&json!({
        "score": scale(grade.score, grade, maximum),
        "output": pending.into_iter().chain(view.remarks.iter().map(|remark| remark.line())).collect::<Vec<_>>().join("\n"),
        "output_format": "text",
        "tests": view.exercises.iter().map(test).collect::<Vec<_>>(),
    }))?)
}

pub fn junit_suite(reporter: &Reporter, record: &Record, grade: &Grade) -> TestSuite {
    let mut suite = TestSuite::new(&grade.id);
    for exercise in reporter.viewer(Audience::Author).student(record, grade).exercises {
        let mut add = |name: &str, mut status: TestCaseStatus, message: Option<&String>| {
            if let Some(message) = message {
                status.set_message(message);
            }
            let mut case = TestCase::new(name, status);
            case.set_classname(format!("{}.{}", grade.id, exercise.grade.name));
            suite.add_test_case(case);
        };
        if exercise.cases.is_empty() && !matches!(exercise.record.attempt, AttemptResult::ByHand(_))
        {
            let kind = if exercise.grade.status == Status::Ungraded {
                NonSuccessKind::Error
            } else {
                NonSuccessKind::Failure
            };
            add(&exercise.grade.name, TestCaseStatus::non_success(kind), Some(&exercise.summary));
        }
        if exercise.grade.lost_to_rules > Points::ZERO {
            let reason = exercise.deductions.first().map(ToString::to_string);
            add("rules", TestCaseStatus::non_success(NonSuccessKind::Failure), reason.as_ref());
        }
        for case in &exercise.cases {
            let status = match case.grade.verdict {
                Verdict::Passed => TestCaseStatus::success(),
                Verdict::Review => TestCaseStatus::skipped(),
                _ => TestCaseStatus::non_success(NonSuccessKind::Failure),
            };
            add(
                &case.grade.name,
                status,
                case.details.as_ref().and_then(|details| details.findings.first()),
            );
        }
    }
    suite
}

pub fn junit(assignment: &str, suites: Vec<TestSuite>) -> Result<Vec<u8>> {
    Ok(Report::new(assignment).add_test_suites(suites).to_string()?.into_bytes())
}
