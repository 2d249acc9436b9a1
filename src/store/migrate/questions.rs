//! The question about a message's meaning, as formats 1 and 2 asked it.

use serde_json::{Value, json};

use crate::model::{Asked, AttemptResult, Entry, Finding, Ground, Question, Record, short_id};

/// Turns a finding that asks it into today's form.
pub fn migrate(finding: &mut Value) {
    if finding["question"] == "meaning" || finding["question"] == "inverted" {
        (finding["question"], finding["words"], finding["rivals"]) =
            (json!("means"), json!([]), json!([]));
    }
}

/// Adds the questions that staff answered under the old id. Results that were graded again since
/// still hold such answers.
pub fn add_old_answers(ground: &mut Ground, record: &Record, entries: &[Entry]) {
    // Those answers were about the whole line, never about one word of it.
    let mut record = record.clone();
    for exercise in &mut record.exercises {
        let AttemptResult::Tested(_, cases) = &mut exercise.attempt else { continue };
        for finding in cases.iter_mut().flat_map(|case| &mut case.findings) {
            if let Finding::Unsure { question: Question::Means { words, .. }, .. } = finding {
                words.clear();
            }
        }
    }
    ground.add_questions(&record, entries, old_id);
}

fn old_id(asked: &Asked) -> Option<String> {
    let Question::Means { wording, expected, rivals, .. } = &asked.question else { return None };
    // That id left digits out, so it cannot tell two messages apart that differ only in those.
    let without_digits = |message: &str| message.replace(|c: char| c.is_ascii_digit(), "");
    let message = without_digits(expected);
    let is_ambiguous = rivals.iter().any(|rival| without_digits(rival) == message);
    let id = short_id(
        [&*asked.exercise, &asked.fact, "meaning", &wording.to_lowercase(), &message].join("\n"),
    );
    (!is_ambiguous).then_some(id)
}
