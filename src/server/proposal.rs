//! A decision from a page, with what that page showed. It is taken only if nothing that bears on it
//! has changed since.

use anyhow::{Result, anyhow};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::model::{Change, Decision, Points, Refusal};
use crate::results::{self, GradedClass, Undecided};
use crate::terminal::say;

const LONGEST_ID: usize = 32;

#[derive(Deserialize)]
pub struct Proposal {
    /// A [`Decision`], with its numbers as they were typed.
    decision: Value,
    /// The page makes it, so that a proposal which is sent again after a lost reply is taken only
    /// once.
    id: String,
    /// The ids of the page's earlier proposals, which it may not have shown yet.
    own: Vec<String>,
    /// The name that was typed on the page.
    pub by: Option<String>,
    /// How many decisions the page showed.
    decisions: usize,
    /// The fingerprint of the work that it showed: one student's, or on other pages the whole
    /// class's.
    work: String,
}

/// The lines are in the page's language.
#[derive(Serialize)]
#[serde(tag = "outcome", rename_all = "snake_case")]
pub enum Answer {
    Saved { lines: Vec<String>, warnings: Vec<String> },
    Changed { lines: Vec<String> },
    Refused { lines: Vec<String> },
}

impl Proposal {
    pub fn take(self, graded: &mut GradedClass, default_by: Option<String>) -> Result<Answer> {
        match self.try_to_take(graded, default_by) {
            Ok(answer) => Ok(answer),
            Err(Undecided::Refused(refusal)) => {
                Ok(Answer::Refused { lines: vec![graded.reporter.refusal(&refusal)] })
            }
            Err(Undecided::Fault(fault)) => Err(fault),
        }
    }

    fn try_to_take(
        self,
        graded: &mut GradedClass,
        default_by: Option<String>,
    ) -> Result<Answer, Undecided> {
        let id = self.id.clone();
        if id.is_empty()
            || id.len() > LONGEST_ID
            || !id.bytes().all(|digit| digit.is_ascii_hexdigit())
        {
            return Err(anyhow!(say!("decision-id-form")).into());
        }
        if let Some(entry) = graded.decisions().find(&id) {
            return Ok(Answer::Saved {
                lines: vec![graded.reporter.decision(entry)],
                warnings: Vec::new(),
            });
        }
        let mut decision = parse(self.decision.clone())?;
        withdraw_for_the_team(graded, &mut decision);
        let lines = self.changes(graded, &decision);
        if !lines.is_empty() {
            return Ok(Answer::Changed { lines });
        }
        let by = self.by.filter(|name| !name.trim().is_empty()).or(default_by);
        let decided = results::decide_with_id(graded, id, decision, by)?;
        let reporter = &graded.reporter;
        let score = decided.grade.map(|grade| reporter.new_score(&grade));
        let lines = [reporter.decision(&decided.entry)].into_iter().chain(score).collect();
        Ok(Answer::Saved { lines, warnings: reporter.caveats(&decided.caveats) })
    }

    /// What has happened to the decision's subject since the page was drawn.
    fn changes(&self, graded: &GradedClass, decision: &Decision) -> Vec<String> {
        let decisions = graded.decisions();
        let subject = decisions.subject_of(decision);
        let unseen = decisions
            .history()
            .iter()
            .skip(self.decisions)
            .filter(|entry| !self.own.contains(&entry.id));
        let rivals = unseen.filter(|entry| decisions.subject_of(&entry.decision).overlaps(subject));
        let mut lines: Vec<_> = rivals.map(|entry| graded.reporter.decision(entry)).collect();
        let is_shown = |id: &String| {
            graded.brief(id).is_ok_and(|(record, _)| record.fingerprint(None) == self.work)
        };
        let is_about_work =
            !subject.students().is_empty() && !matches!(decision, Decision::Withdrawal { .. });
        let is_page_current =
            self.work == graded.class.work() || subject.students().iter().any(is_shown);
        if is_about_work && !is_page_current {
            lines.push(graded.reporter.say("control-work-changed"));
        }
        lines
    }
}

/// What was given to one team's work is taken from that work, and so from each member.
fn withdraw_for_the_team(graded: &GradedClass, decision: &mut Decision) {
    let Decision::Withdrawal { of, student } = decision else { return };
    let team_of = |id: &String| graded.brief(id).ok()?.0.student.team.clone();
    let Some((team, given)) = student.as_ref().and_then(team_of).zip(graded.decisions().find(of))
    else {
        return;
    };
    if given.decision.students().iter().all(|id| team_of(id).as_ref() == Some(&team)) {
        *student = None;
    }
}

/// A score that is typed with a sign is an adjustment.
fn parse(mut decision: Value) -> Result<Decision, Undecided> {
    if let Some(Value::String(text)) =
        decision.as_object_mut().and_then(|fields| fields.remove("score"))
    {
        match (text.parse::<Points>(), Change::with_unit(&text)) {
            (Ok(score), _) => decision["score"] = score.as_f64().into(),
            (_, Ok((change, percent))) => {
                decision["kind"] = "adjustment".into();
                (decision["change"], decision["percent"]) =
                    (f64::from(change).into(), percent.into());
            }
            _ => return Err(Refusal::NotANumber { text }.into()),
        }
    }
    serde_json::from_value(decision).map_err(|error| Undecided::Fault(error.into()))
}
