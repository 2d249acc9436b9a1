//! Tries small edits, the likeliest first. Where none is enough alone, it goes on from the one that
//! helps most.

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use tracing::debug;

use super::fixes::Fixes;
use super::suspects::{misprints, missing_endings, suspicion};
use super::trace::Trace;
use super::trials::{EditTrials, Screening};
use crate::build::{Check, Variant};
use crate::language::{self, Clues, Repair, Repairer};
use crate::model::{FixKind, Span};
use crate::testing::{Batch, TestedProgram, reference_sources};

/// For the student's program, and for each further edit on top of the first.
const FIRST: Effort = Effort { batches: &[120, 330, 600, 600], work: 2300 };
const FURTHER: Effort = Effort { batches: &[150], work: 350 };
const MOST_EDITS: usize = 3;
/// These are for each batch.
const MOST_OWN_BUILDS: usize = 4;
const MOST_BYTES: usize = 150_000;
const MOST_MEASURED: usize = 6;
const MOST_GRADED: usize = 5;
/// In a longer program, only the most suspect statements are edited. So the search grows no faster
/// than the program.
const MOST_STATEMENTS: usize = 250;
const MOST_RANKED: usize = 20;

struct Effort {
    /// How many repairs each holds.
    batches: &'static [usize],
    /// In the units of `EditTrials::spent`.
    work: usize,
}

struct Candidate {
    repair: Repair,
    /// The index of the statement that it changes.
    statement: usize,
    priority: f64,
}

/// An edit that helps.
struct Lead {
    repair: Repair,
    /// The share of the distance from right that is left: 0 if all the cases tried pass.
    left: f64,
    cases_mended: usize,
}

struct Round {
    /// The best first.
    leads: Vec<Lead>,
    suspects: Suspects,
}

#[derive(Default)]
pub struct Suspects {
    /// The most suspect first.
    pub ranking: Vec<Span>,
    /// The files and lines of the statements that no failing case runs.
    pub never_ran: HashSet<(String, usize)>,
}

/// `None` if the program cannot be traced.
pub fn search(repairer: &dyn Repairer, fixes: &mut Fixes) -> Result<Option<Suspects>> {
    let Some(own) = fixes.original()?.cloned() else { return Ok(None) };
    let Some(Round { leads, suspects }) = round(repairer, fixes, &own, &FIRST, None)? else {
        return Ok(None);
    };
    if let Some(most) =
        leads.iter().rev().filter(|lead| lead.left > 0.0).max_by_key(|lead| lead.cases_mended)
        && most.cases_mended > 0
        && fixes.best.is_none()
    {
        fixes.offer(own.edited(&most.repair.edits), most.repair.kind)?;
    }
    if !fixes.is_complete() {
        go_on(repairer, fixes, &own, &leads, 1)?;
        drop_needless_edits(fixes)?;
    }
    let line =
        |span: &Span| fixes.built.source(&span.file).map(|source| source.line_span(span.line));
    // An edit that passes all the cases tried shows where they go wrong, even if it is no true fix.
    let strong =
        leads.iter().filter(|lead| lead.left == 0.0).map(|lead| &lead.repair.edits[0].span);
    let has_run = |span: &&Span| !suspects.never_ran.contains(&(span.file.clone(), span.line));
    let ranking = strong
        .chain(&suspects.ranking)
        .filter(has_run)
        .take(MOST_RANKED)
        .filter_map(line)
        .collect();
    Ok(Some(Suspects { ranking, ..suspects }))
}

/// Applies the best of the `leads`, and looks for a further edit.
fn go_on(
    repairer: &dyn Repairer,
    fixes: &mut Fixes,
    from: &TestedProgram,
    leads: &[Lead],
    edits: usize,
) -> Result<()> {
    for Lead { repair, .. } in leads.iter().filter(|lead| lead.left > 0.0).take(3) {
        let kind = if edits == 1 { repair.kind } else { FixKind::Several };
        // Under `-Werror` it may not compile.
        let Some(edited) = fixes.offer(from.edited(&repair.edits), kind)? else { continue };
        if edits < MOST_EDITS && !edited.failed_cases().is_empty() {
            let further = round(repairer, fixes, &edited, &FURTHER, Some(FixKind::Several))?;
            if !fixes.is_complete()
                && let Some(further) = further
            {
                go_on(repairer, fixes, &edited, &further.leads, edits + 1)?;
            }
        }
        break;
    }
    Ok(())
}

/// An early edit may have been made needless by a later one.
fn drop_needless_edits(fixes: &mut Fixes) -> Result<()> {
    let Some(fix) = fixes.best.clone().filter(|fix| fix.kind == FixKind::Several) else {
        return Ok(());
    };
    let Some(original) = fixes.built.source(&fix.fixed.name) else { return Ok(()) };
    let mut edits = original.differences(&fix.fixed);
    for index in (0..edits.len()).rev() {
        let fewer = [&edits[..index], &edits[index + 1..]].concat();
        let so_far = fixes.best.take();
        fixes.offer(
            fixes.built.sources.iter().map(|source| source.edited(&fewer)).collect(),
            FixKind::Several,
        )?;
        match &fixes.best {
            Some(shorter) if (shorter.reach, shorter.score) >= (fix.reach, fix.score) => {
                edits = fewer
            }
            _ => fixes.best = so_far,
        }
    }
    Ok(())
}

/// Tries single edits of one program, until one is a complete fix. `kind` stands in for the edits'
/// own.
fn round(
    repairer: &dyn Repairer,
    fixes: &mut Fixes,
    tested: &TestedProgram,
    effort: &Effort,
    kind: Option<FixKind>,
) -> Result<Option<Round>> {
    let Some(trace) = Trace::of(repairer, tested)?.filter(|trace| trace.failing().count() > 0)
    else {
        return Ok(None);
    };
    let suspicion = suspicion(&trace, tested, &fixes.built.annotations);
    let mut order: Vec<_> = (0..suspicion.len()).collect();
    let rank = |index: usize| {
        suspicion[index] * if trace.statements[index].is_routine { 0.5 } else { 1.0 }
    };
    order.sort_by(|&a, &b| rank(b).total_cmp(&rank(a)));
    let ranking: Vec<_> =
        order.into_iter().map(|index| trace.statements[index].span.clone()).collect();
    let mut waiting = candidates(repairer, tested, &trace, &suspicion, &ranking)?;
    let (mut trials, mut leads) = (EditTrials::new(tested, &trace), Vec::new());
    for &size in effort.batches {
        if fixes.is_complete() || trials.spent >= effort.work || waiting.is_empty() {
            break;
        }
        let found = try_batch(
            repairer,
            fixes,
            tested,
            &mut trials,
            next_batch(repairer, &mut waiting, size),
            effort.work,
        )?;
        for Lead { repair, .. } in found.iter().filter(|lead| lead.left == 0.0).take(MOST_GRADED) {
            if !fixes.is_complete() {
                fixes.offer(tested.edited(&repair.edits), kind.unwrap_or(repair.kind))?;
            }
        }
        leads.extend(found);
        debug!(spent = trials.spent, waiting = waiting.len(), leads = leads.len(), reach = ?fixes.best.as_ref().map(|fix| fix.reach), "tried a batch of edits");
    }
    leads.sort_by(|a, b| a.left.total_cmp(&b.left));
    Ok(Some(Round { leads, suspects: Suspects { ranking, never_ran: trace.lines_never_run() } }))
}

/// The likeliest first.
fn candidates(
    repairer: &dyn Repairer,
    tested: &TestedProgram,
    trace: &Trace,
    suspicion: &[f64],
    ranking: &[Span],
) -> Result<Vec<Candidate>> {
    let language = language::of_exercise(tested.exercise);
    let solution = reference_sources(tested.exercise)?.unwrap_or_default();
    let visible_failing =
        trace.failing().map(|run| &tested.exercise.cases[run.case]).filter(|case| !case.hidden);
    let clues = Clues {
        misprints: misprints(trace, tested),
        solution: language.code_in(&solution).into_iter().cloned().collect(),
        missing_endings: missing_endings(trace, tested),
        file_names: visible_failing
            .flat_map(|case| case.files.keys().chain(case.expected.files.keys()))
            .cloned()
            .collect(),
        only_lines: (ranking.len() > MOST_STATEMENTS)
            .then(|| ranking[..MOST_STATEMENTS].iter().map(|it| it.line).collect()),
    };
    let (mut found, mut seen) = (Vec::new(), HashSet::new());
    for source in language.code_in(&tested.sources) {
        // The innermost statement that starts on a line, or else the one that the line is in.
        let mut by_line = HashMap::new();
        let own = || {
            trace
                .statements
                .iter()
                .enumerate()
                .filter(|(_, statement)| statement.span.file == source.name)
        };
        for repair in repairer.repairs(source, &clues) {
            let span = &repair.edits[0].span;
            let statement = *by_line.entry(span.line).or_insert_with(|| {
                let on_line = own()
                    .filter(|(_, it)| it.span.line == span.line)
                    .max_by(|a, b| suspicion[a.0].total_cmp(&suspicion[b.0]));
                on_line
                    .or_else(|| own().rfind(|(_, it)| it.span.bytes.contains(&span.bytes.start)))
                    .or_else(|| own().find(|(_, it)| it.span.line > span.line))
                    .map(|(index, _)| index)
            });
            found.extend(statement.map(|statement| Candidate {
                priority: repair.odds * suspicion[statement],
                statement,
                repair,
            }));
        }
    }
    found.sort_by(|a, b| b.priority.total_cmp(&a.priority));
    let spelt = |repair: &Repair| {
        Vec::from_iter(
            repair
                .edits
                .iter()
                .map(|it| (it.span.file.clone(), it.span.bytes.clone(), it.replacement.clone())),
        )
    };
    found.retain(|candidate| seen.insert(spelt(&candidate.repair)));
    Ok(found)
}

/// Takes the first `size`, but for those that would make the build too slow.
fn next_batch(
    repairer: &dyn Repairer,
    waiting: &mut Vec<Candidate>,
    size: usize,
) -> Vec<Candidate> {
    let (mut own_builds, mut bytes) = (0, 0);
    let fits = |candidate: &mut Candidate| match &candidate.repair.host {
        Some(host) if bytes + host.bytes.len() <= MOST_BYTES => {
            bytes += host.bytes.len();
            true
        }
        Some(_) => false,
        None => {
            own_builds += 1;
            own_builds <= MOST_OWN_BUILDS || repairer.has_quick_builds()
        }
    };
    waiting.extract_if(.., fits).take(size).collect()
}

/// The leads among a batch: those that pass all the cases tried, in their order, and the most
/// promising others.
fn try_batch(
    repairer: &dyn Repairer,
    fixes: &Fixes,
    tested: &TestedProgram,
    trials: &mut EditTrials,
    candidates: Vec<Candidate>,
    most_work: usize,
) -> Result<Vec<Lead>> {
    let variant = Variant {
        check: trials.is_sanitized.then_some(Check::Sanitizers),
        is_zeroed: tested.is_zeroed,
        is_traced: true,
        is_watched: false,
    };
    let batch = Batch::build(
        repairer,
        tested,
        &Vec::from_iter(candidates.iter().map(|it| &it.repair)),
        variant,
    )?;
    trials.spent += batch.spent;
    let (mut leads, mut promising) = (Vec::new(), Vec::new());
    for (index, Candidate { repair, statement, .. }) in candidates.into_iter().enumerate() {
        let Some(program) = batch.program(index) else { continue };
        match trials.screen(fixes, &program, statement)? {
            Screening::PassesAll => {
                leads.push(Lead { repair, left: 0.0, cases_mended: usize::MAX })
            }
            Screening::Promising { passed, share } => {
                promising.push((passed, share, index, repair))
            }
            Screening::NoBetter => {}
        }
        if trials.spent >= most_work || leads.len() >= MOST_GRADED * 2 {
            break;
        }
    }
    promising.sort_by(|a, b| b.0.cmp(&a.0).then(a.1.total_cmp(&b.1)));
    for (.., index, repair) in promising.into_iter().take(MOST_MEASURED) {
        let Some(program) = batch.program(index) else { continue };
        let measured = trials.measure(fixes, &program)?.filter(|(left, _)| *left < 1.0);
        leads.extend(measured.map(|(left, cases_mended)| Lead { repair, left, cases_mended }));
    }
    Ok(leads)
}
