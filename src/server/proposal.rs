//! A decision from a page, with what that page showed. It is taken only if nothing that bears on it has changed since.

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::model::{Change, Decision, Points, Refusal};
use crate::results::{self, GradedClass, Undecided};

#[derive(Deserialize)]
pub struct Proposal {
    /// A [`Decision`], with its numbers as they were typed.
    decision: Value,
    by: Option<String>,
    /// These two are the page's [`crate::report::Controls`].
    decisions: usize,
    work: String,
}

/// The lines are in the page's language.
#[derive(Serialize)]
#[serde(tag = "outcome", rename_all = "snake_case")]
pub enum Answer {
    Saved { id: String, lines: Vec<String>, warnings: Vec<String> },
    Changed { lines: Vec<String> },
    Refused { lines: Vec<String> },
}

impl Proposal {
    pub fn take(self, graded: &mut GradedClass, default_by: Option<String>) -> Result<Answer> {
        match self.try_to_take(graded, default_by) {
            Ok(answer) => Ok(answer),
            Err(Undecided::Refused(refusal)) => Ok(Answer::Refused { lines: vec![graded.reporter.refusal(&refusal)] }),
            Err(Undecided::Fault(fault)) => Err(fault),
        }
    }

    fn try_to_take(self, graded: &mut GradedClass, default_by: Option<String>) -> Result<Answer, Undecided> {
        let decision = parse(self.decision.clone())?;
        let lines = self.changes(graded, &decision);
        if !lines.is_empty() {
            return Ok(Answer::Changed { lines });
        }
        let by = self.by.filter(|name| !name.trim().is_empty()).or(default_by);
        let decided = results::decide(graded, decision, by)?;
        let reporter = &graded.reporter;
        let score = decided.grade.map(|grade| reporter.new_score(&grade));
        let lines = [reporter.decision(&decided.entry)].into_iter().chain(score).collect();
        Ok(Answer::Saved { id: decided.entry.id, lines, warnings: reporter.caveats(&decided.caveats) })
    }

    /// What has happened to the decision's subject since the page was drawn.
    fn changes(&self, graded: &GradedClass, decision: &Decision) -> Vec<String> {
        let decisions = graded.decisions();
        let subject = decisions.subject_of(decision);
        let unseen = decisions.history().iter().skip(self.decisions);
        let rivals = unseen.filter(|entry| decisions.subject_of(&entry.decision).overlaps(subject));
        let mut lines: Vec<_> = rivals.map(|entry| graded.reporter.decision(entry)).collect();
        let is_shown = |id: &String| graded.brief(id).is_ok_and(|(record, _)| record.fingerprint(None) == self.work);
        let is_about_work = !subject.students().is_empty() && !matches!(decision, Decision::Withdrawal { .. });
        if is_about_work && self.work != graded.class.work() && !subject.students().iter().any(is_shown) {
            lines.push(graded.reporter.say("control-work-changed"));
        }
        lines
    }
}

/// A score that is typed with a sign is an adjustment.
fn parse(mut decision: Value) -> Result<Decision, Undecided> {
    if let Some(Value::String(text)) = decision.as_object_mut().and_then(|fields| fields.remove("score")) {
        match (text.parse::<Points>(), text.parse::<Change>()) {
            (Ok(score), _) => decision["score"] = score.as_f64().into(),
            (_, Ok(change)) => (decision["kind"], decision["change"]) = ("adjustment".into(), f64::from(change).into()),
            _ => return Err(Refusal::NotANumber { text }.into()),
        }
    }
    serde_json::from_value(decision).map_err(|error| Undecided::Fault(error.into()))
}
