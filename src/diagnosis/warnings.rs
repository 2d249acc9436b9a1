//! Finds out whether a compiler's warning is why a program fails, by trying the edit that it calls
//! for.

use anyhow::Result;

use crate::build::Variant;
use crate::language::{self, Clues, Repair};
use crate::model::{Annotation, FixKind, Note, Slip};
use crate::testing::TestedProgram;

/// For each warning. A case that runs out of time takes long, so only the smallest are run again.
const MOST_CASES: usize = 3;

pub fn confirm_warnings(tested: &TestedProgram, notes: &mut [Annotation]) -> Result<()> {
    let failed = tested.failed_by_size();
    if failed.is_empty() {
        return Ok(());
    }
    let Some(repairer) = language::of_exercise(tested.exercise).repairer() else {
        return Ok(());
    };
    for annotation in notes {
        let Some((kind, span)) =
            annotation.as_note().and_then(mended_by).zip(annotation.span.as_ref())
        else {
            continue;
        };
        let Some(source) = tested.sources.iter().find(|source| source.name == span.file) else {
            continue;
        };
        // The same slip is often made on several lines, and is reported once.
        let mut repairs = repairer.repairs(source, &Clues::default());
        repairs.retain(|repair| repair.kind == kind && repair.odds >= Repair::SURE);
        if repairs.iter().any(|repair| repair.line() == span.line) {
            let is_alone = |repair: &&Repair| repair.line() == span.line;
            let alone: Vec<_> = repairs.iter().filter(is_alone).collect();
            let all: Vec<_> = repairs.iter().collect();
            annotation.is_confirmed = mends_a_case(tested, &alone, &failed)?
                || (kind == FixKind::Address
                    && all.len() > alone.len()
                    && mends_a_case(tested, &all, &failed)?);
        }
    }
    Ok(())
}

fn mended_by(warning: &Note) -> Option<FixKind> {
    match warning {
        Note::Slip { slip: Slip::ScanfWithoutAddress, .. } => Some(FixKind::Address),
        Note::Slip { slip: Slip::FormatMismatch, .. } => Some(FixKind::Format),
        Note::Slip { slip: Slip::AssignmentInCondition | Slip::ComparedStrings, .. } => {
            Some(FixKind::Comparison)
        }
        _ => None,
    }
}

fn mends_a_case(tested: &TestedProgram, repairs: &[&Repair], failed: &[usize]) -> Result<bool> {
    let TestedProgram { runner, exercise, .. } = tested;
    let mut edits: Vec<_> = repairs.iter().flat_map(|repair| repair.edits.clone()).collect();
    edits.sort_by_key(|edit| edit.span.bytes.start);
    edits.dedup_by(|later, earlier| later.span.bytes.start < earlier.span.bytes.end);
    let Some(program) = runner.build(exercise, &tested.edited(&edits), Variant::default())?.program
    else {
        return Ok(false);
    };
    let mut transcripts = Vec::new();
    for &index in failed.iter().take(MOST_CASES) {
        transcripts
            .push((index, runner.run_for_judging(exercise, &program, &exercise.cases[index])?));
    }
    let findings = tested.findings_with(&transcripts)?;
    Ok(transcripts.iter().any(|(index, _)| findings[*index].is_empty()))
}
