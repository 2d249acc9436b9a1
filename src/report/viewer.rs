//! Puts a student's record into words, for one audience.

use serde_json::json;

use super::annotation::{self, Placed};
use super::hints::hint_fits;
use super::view::{Audience, CaseView, Details, ExerciseView, StudentView, heading};
use super::{decision, hand_in, location, source_copy};
use crate::messages::Words;
use crate::model::{
    Annotation, AttemptResult, CaseGrade, CaseRecord, Decisions, ExerciseGrade, ExerciseRecord,
    Finding, Grade, Note, Points, Record, Setting, Status, StudentsSee, Verdict, is_makefile,
};
use crate::text::{shorten, visible, visible_lines};

const MOST_FINDINGS: usize = 5;

const LONGEST_LOG: usize = 6000;

pub struct Viewer<'a> {
    pub words: &'a Words,
    pub setting: &'a Setting,
    pub decisions: &'a Decisions,
    pub audience: Audience<'a>,
}

impl Viewer<'_> {
    pub fn student<'r>(&self, record: &'r Record, grade: &'r Grade) -> StudentView<'r> {
        let words = self.words;
        StudentView {
            title: visible(words.translate(&self.setting.title).as_bytes()),
            heading: heading(words, &record.student),
            score: words.score(grade.score, grade.max_score, grade.pending),
            warning: matches!(self.audience, Audience::Staff(_))
                .then(|| words.say("for-staff", ())),
            id: &grade.id,
            grade,
            record,
            remarks: decision::remarks(words, &grade.remarks, None),
            hand_in: hand_in::lines(words, record),
            other_attempts: hand_in::other_attempts(words, record),
            exercises: record
                .exercises
                .iter()
                .zip(&grade.exercises)
                .enumerate()
                .map(|(index, (exercise, grade))| self.exercise_of(record, index, exercise, grade))
                .collect(),
        }
    }

    /// For staff, commands name the copy of that exercise's sources.
    fn exercise_of<'r>(
        &self,
        whole: &Record,
        index: usize,
        record: &'r ExerciseRecord,
        grade: &'r ExerciseGrade,
    ) -> ExerciseView<'r> {
        let Audience::Staff(folder) = self.audience else {
            return self.exercise(index, record, grade);
        };
        let sources = folder.join(source_copy::folder(whole, record));
        Viewer { audience: Audience::Staff(&sources), ..*self }.exercise(index, record, grade)
    }

    fn exercise<'r>(
        &self,
        index: usize,
        record: &'r ExerciseRecord,
        grade: &'r ExerciseGrade,
    ) -> ExerciseView<'r> {
        let (words, compilation) = (self.words, record.attempt.compilation());
        let has_lost =
            grade.tests.is_empty() || grade.tests.iter().any(|test| test.verdict.is_failure());
        let placed = compilation
            .map(|built| annotation::placed(words, built, grade.lost_to_rules))
            .unwrap_or_default();
        let chosen = |wanted: &dyn Fn(&Annotation) -> bool| -> Vec<Placed> {
            placed
                .iter()
                .filter(|(annotation, _)| wanted(annotation))
                .map(|(_, said)| said.clone())
                .collect()
        };
        let is_diagnostic =
            |each: &Annotation| matches!(each.as_note(), Some(Note::Diagnostic { .. }));
        let is_explanation =
            |each: &Annotation| has_lost && (each.is_a_cause() || each.is_a_warning());
        let notes = chosen(&|each| {
            each.as_note().is_some() && !is_diagnostic(each) && !is_explanation(each)
        });
        let causes = chosen(&|each| has_lost && each.is_a_cause());
        let mut warnings = chosen(&|each| has_lost && each.is_a_warning());
        warnings.retain(|warning| causes.iter().all(|cause| cause.text != warning.text));
        let first_error = compilation.and_then(|built| annotation::first_error(words, built));
        let headline = match causes.first().or(first_error.as_ref()) {
            Some(cause) => Some(cause.to_string()),
            None => self.first_finding(record, grade),
        };

        let mut deductions = chosen(&|each| each.as_breach().is_some());
        if let Some(lateness) = &record.lateness {
            let values =
                json!({ "what": words.describe("late", lateness), "cost": grade.lost_to_lateness });
            deductions.push(Placed::nowhere(words.say("late-cost", values)));
        }
        let mut cases = Vec::new();
        for (index, (case, test)) in record.attempt.cases().iter().zip(&grade.tests).enumerate() {
            if !test.is_withheld {
                cases.push(self.case(record, index, case, test));
            }
        }
        let smallest = record.smallest_failure.as_ref();
        let least_size = grade.smallest_failure(record.attempt.cases()).map(|case| case.size);
        let shows_fix =
            self.audience != Audience::Student || self.setting.students_see == StudentsSee::Fix;
        let details = |case| Details { reproduce: None, ..self.details(record, case) };
        ExerciseView {
            grade,
            record,
            index,
            is_flawless: grade.status == Status::Passed
                && grade.rubric.is_none()
                && grade.lost_to_rules + grade.lost_to_lateness == Points::ZERO,
            status: words.describe("status", grade.status),
            score: words.score(grade.score, grade.max_score, grade.pending),
            summary: self.summary(record, grade),
            headline,
            remarks: decision::remarks(words, &grade.remarks, compilation),
            criteria: decision::criteria(words, &record.rubric, grade),
            deductions,
            first_error,
            causes,
            warnings,
            notes,
            diagnostics: chosen(&is_diagnostic),
            location: if has_lost { location::view(words, record, shows_fix) } else { None },
            compiler_output: compilation
                .map_or(String::new(), |built| visible_lines(&shorten(&built.log, LONGEST_LOG))),
            cases,
            questions: self.open_questions(record).collect(),
            smallest: if has_lost { smallest.map(details) } else { None },
            is_smallest_first: smallest.is_some_and(|case| Some(case.size) < least_size),
        }
    }

    /// Each with its id.
    fn open_questions(&self, record: &ExerciseRecord) -> impl Iterator<Item = (String, String)> {
        let findings = record.attempt.cases().iter().flat_map(|case| &case.findings);
        findings.filter_map(|finding| {
            let asked = finding.as_asked(&record.name, self.decisions);
            if asked.answer(&record.name, self.decisions).is_some() {
                return None;
            }
            Some((asked.question_id(&record.name)?, self.words.finding(&asked)))
        })
    }

    fn summary(&self, record: &ExerciseRecord, grade: &ExerciseGrade) -> String {
        let passed = grade.tests.iter().filter(|test| test.verdict == Verdict::Passed).count();
        let withheld = grade.tests.iter().filter(|test| test.is_withheld).count();
        let (key, values) = match &record.attempt {
            AttemptResult::Missing => ("exercise-missing", json!({ "file": record.file })),
            AttemptResult::Ungraded(reason) => (
                "exercise-ungraded",
                json!({ "reason": Some(reason).filter(|text| !text.is_empty()) }),
            ),
            AttemptResult::Unopened => ("exercise-unopened", json!({})),
            AttemptResult::Unidentified => ("exercise-unidentified", json!({})),
            AttemptResult::NotCompiled(compilation) => match compilation.exceeded {
                Some((limit, amount)) => {
                    ("exercise-build-limit", json!({ "limit": limit, "amount": amount }))
                }
                None => match &compilation.first_error {
                    Some(error) if is_makefile(&error.file) => {
                        ("exercise-bad-makefile", json!({ "file": error.file }))
                    }
                    Some(error) => {
                        let own = compilation
                            .source(&error.file)
                            .map_or(compilation.file(), |source| &source.name);
                        ("exercise-not-compiled", json!({ "file": own }))
                    }
                    None => ("exercise-not-built", json!({})),
                },
            },
            AttemptResult::ByHand(_) => ("exercise-by-hand", json!({})),
            AttemptResult::Tested(..) if withheld > 0 => (
                "exercise-withheld",
                json!({ "passed": passed, "total": grade.tests.len() - withheld, "hidden": withheld }),
            ),
            AttemptResult::Tested(..) => {
                ("exercise-tested", json!({ "passed": passed, "total": grade.tests.len() }))
            }
        };
        self.words.say(key, values)
    }

    fn first_finding(&self, record: &ExerciseRecord, grade: &ExerciseGrade) -> Option<String> {
        if grade.tests.is_empty() {
            return Some(self.summary(record, grade));
        }
        let open = record
            .attempt
            .cases()
            .iter()
            .zip(&grade.tests)
            .filter(|(_, test)| test.verdict != Verdict::Passed && !test.is_withheld);
        let (case, _) = open.min_by_key(|(case, test)| (!test.verdict.is_failure(), case.size))?;
        self.details(record, case).findings.into_iter().next()
    }

    fn case<'r>(
        &self,
        exercise: &'r ExerciseRecord,
        index: usize,
        case: &'r CaseRecord,
        grade: &'r CaseGrade,
    ) -> CaseView<'r> {
        let words = self.words;
        let name = if self.is_redacted(case) {
            words.say("hidden-name", json!({ "number": index + 1 }))
        } else {
            visible(case.name.as_bytes())
        };
        CaseView {
            grade,
            name: if grade.waived {
                words.say("waived-name", json!({ "name": name }))
            } else {
                name
            },
            verdict: words.describe("verdict", grade.verdict),
            cost: if grade.verdict.is_failure() {
                words.say(
                    "points-lost",
                    json!({ "points": grade.max_score - grade.score - grade.pending }),
                )
            } else {
                words.say("points-pending", json!({ "points": grade.pending }))
            },
            size: case.size,
            is_hidden: case.hidden && !self.is_redacted(case),
            details: (grade.verdict != Verdict::Passed).then(|| self.details(exercise, case)),
        }
    }

    fn is_redacted(&self, case: &CaseRecord) -> bool {
        case.hidden && self.audience == Audience::Student
    }

    fn details<'r>(&self, exercise: &'r ExerciseRecord, case: &'r CaseRecord) -> Details<'r> {
        if self.is_redacted(case) {
            return Details {
                findings: vec![self.words.say("hidden-details", ())],
                hint: None,
                hint_fits: false,
                evidence: None,
                reproduce: None,
            };
        }
        let (mut findings, has_hidden) =
            (Vec::new(), exercise.attempt.cases().iter().any(|case| case.hidden));
        for finding in &case.findings {
            let finding = &*finding.as_asked(&exercise.name, self.decisions);
            let text = match finding {
                // A question quotes a line as the program first printed it, which may have been in
                // a hidden case.
                Finding::Unsure { fact, .. }
                    if self.audience == Audience::Student && has_hidden =>
                {
                    self.words.say("finding-unsure_unquoted", json!({ "fact": fact }))
                }
                _ => self.words.finding(finding),
            };
            match finding.answer(&exercise.name, self.decisions) {
                Some(true) => {}
                Some(false) => {
                    findings.insert(0, format!("{text} {}", self.words.say("answered-no", ())))
                }
                None => findings.push(text),
            }
        }
        findings.truncate(MOST_FINDINGS);
        let evidence = case.evidence.as_ref();
        let hint = evidence
            .and_then(|evidence| evidence.hint.as_ref())
            .map(|hint| self.words.translate(hint));
        Details {
            findings,
            hint,
            hint_fits: hint_fits(exercise, case),
            evidence,
            reproduce: self.reproduce(exercise, case),
        }
    }

    fn reproduce(&self, exercise: &ExerciseRecord, case: &CaseRecord) -> Option<String> {
        let file = exercise.attempt.compilation()?.file();
        let (command, source): (Vec<&str>, _) = match self.audience {
            Audience::Staff(folder) => (
                self.setting.try_command.iter().map(String::as_str).collect(),
                folder.join(source_copy::path(file)).display().to_string(),
            ),
            Audience::Student => {
                (vec!["grader", "try", "--assignment", &self.setting.assignment], file.to_owned())
            }
            Audience::Author => return None,
        };
        let words = command.into_iter().chain([
            "--exercise",
            &exercise.name,
            "--case",
            &case.name,
            &source,
        ]);
        shlex::try_join(words).ok().map(|command| visible(command.as_bytes()))
    }
}
