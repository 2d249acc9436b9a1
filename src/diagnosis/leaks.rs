//! The rule `no_leaks`: reruns a program to find the lines that allocate memory which it never
//! frees, or open a file which it never closes.

use std::sync::Arc;

use anyhow::Result;
use indexmap::IndexMap;

use crate::build::{self, Build, Check, Variant};
use crate::judge;
use crate::model::{
    Annotation, Breach, Case, Demand, Exercise, Note, Notice, Points, Shortfall, SourceText,
    source_at,
};
use crate::testing::{FileAndLine, Run, Runner, TestedProgram, reference_sources};

const MOST_SITES: usize = 5;
/// As many as the runtime reports.
const MOST_ADDRESSES: usize = 64;

/// A line that allocates memory, or opens a file, that is still there at exit.
struct Site {
    place: FileAndLine,
    is_file: bool,
    /// A case that shows it, unless all of those are hidden.
    case: Option<String>,
}

/// The breach, and notes on further lines.
pub fn leaks(tested: &TestedProgram) -> Result<Vec<Annotation>> {
    let (runner, exercise) = (tested.runner, tested.exercise);
    let Some(cost) = cost(exercise) else { return Ok(Vec::new()) };
    // A check that fails stops before it has freed what it made.
    let has_ended = |(case, transcript): &Run| {
        transcript.has_exited()
            && (case.check.is_none() || judge::check_failure(transcript).is_none())
    };
    let ended = tested.runs().into_iter().filter(has_ended);
    let cases: Vec<_> = ended.map(|(case, _)| case).collect();
    let Some(sites) =
        sites(runner, exercise, &tested.sources, &tested.rebuilt(Check::Leaks)?, &cases)?
    else {
        return Ok(vec![Annotation::note(Note::NotChecked { key: "no_leaks".to_owned() }, None)]);
    };
    let (supplied, mut charged): (Vec<_>, Vec<_>) =
        sites.into_iter().partition(|site| site.is_supplied(exercise));
    let mut found = Vec::new();
    // Students answer for what the test driver allocates only where the reference frees it.
    for site in supplied {
        match &*sites_of_reference(runner, exercise)? {
            Some(excused) if excused.contains(&site.place) => {}
            Some(_) => charged.push(site),
            None => found.push(Annotation::note(Note::SuppliedLeak { place: site.spelt() }, None)),
        }
    }
    for (rank, site) in charged.into_iter().take(MOST_SITES).enumerate() {
        let own = if site.is_supplied(exercise) { None } else { site.place.as_ref() };
        let span =
            own.and_then(|(file, line)| Some(source_at(&tested.sources, file)?.line_span(*line)));
        if rank == 0 {
            let place = site.is_supplied(exercise).then(|| site.spelt());
            let case = site.case;
            let shortfall = if site.is_file {
                Shortfall::FileLeftOpen { case, place }
            } else {
                Shortfall::Leak { case, place }
            };
            found.push(Annotation::breach(Breach { shortfall, cost, unsure: false }, span));
        } else if span.is_some() {
            found.push(Annotation::note(
                if site.is_file { Note::FileLeftOpen } else { Note::Leak },
                span,
            ));
        }
    }
    Ok(found)
}

/// A notice if the reference's own code leaks. The fault may then be the test driver's, and every
/// student's too.
pub fn reference_leak(runner: &Runner, exercise: &Exercise) -> Result<Option<Notice>> {
    if cost(exercise).is_none() {
        return Ok(None);
    }
    let places = sites_of_reference(runner, exercise)?;
    let mut sites = places.iter().flatten().map(|place| Site {
        place: place.clone(),
        is_file: false,
        case: None,
    });
    let own = sites.find(|site| !site.is_supplied(exercise));
    Ok(own.map(|site| Notice::ReferenceLeaks {
        exercise: exercise.name.clone(),
        place: site.spelt(),
    }))
}

fn cost(exercise: &Exercise) -> Option<Points> {
    let rules = exercise.rules.iter().filter(|rule| matches!(rule.demand, Demand::NoLeaks(_)));
    rules.map(|rule| rule.cost).max()
}

/// `None` unless the reference is built as students' programs are.
fn sites_of_reference(
    runner: &Runner,
    exercise: &Exercise,
) -> Result<Arc<Option<Vec<FileAndLine>>>> {
    let found =
        runner.shared.reference_leaks.get((exercise.name.clone(), exercise.cases.len()), || {
            let Some(sources) = reference_sources(exercise)? else { return Ok(None) };
            let build = runner.build(
                exercise,
                &sources,
                Variant { check: Some(Check::Leaks), ..Variant::default() },
            )?;
            let found =
                sites(runner, exercise, &sources, &build, &Vec::from_iter(&exercise.cases))?;
            Ok(found.map(|sites| sites.into_iter().map(|site| site.place).collect()))
        })?;
    // The check is shared, so a fault in it shows only to the student for whom it was made.
    if found.is_none() && reference_sources(exercise)?.is_some() {
        runner.sandbox.do_not_keep_conclusion();
    }
    Ok(found)
}

/// In the order of the source. `None` if the program cannot be checked.
fn sites(
    runner: &Runner,
    exercise: &Exercise,
    sources: &[SourceText],
    build: &Build,
    cases: &[&Case],
) -> Result<Option<Vec<Site>>> {
    let Some(program) = &build.program else { return Ok(None) };
    // A program may give up at once on an error.
    let cases: Vec<_> = cases.iter().filter(|case| !case.expected.ends_in_error()).collect();
    let (mut is_checked, mut found) = (cases.is_empty(), IndexMap::<String, Site>::new());
    for case in cases {
        let run = runner.run_relaxed(exercise, program, case)?;
        is_checked |= run.reported("leaks").next().is_some();
        // The program could have written the report itself.
        let is_address = |text: &&str| u64::from_str_radix(text, 16).is_ok();
        for (kind, is_file) in [("leak", false), ("open", true)] {
            for address in run.reported(kind).filter(is_address).take(MOST_ADDRESSES) {
                let site = found.entry(address.to_owned()).or_insert(Site {
                    place: None,
                    is_file,
                    case: None,
                });
                site.case = site.case.take().or((!case.hidden).then(|| case.name.clone()));
            }
        }
    }
    if found.is_empty() {
        return Ok(is_checked.then(Vec::new));
    }
    let addresses: Vec<_> = found.keys().map(String::as_str).collect();
    let places =
        build::source_lines(&runner.request(&exercise.recipe, sources), program, &addresses)?;
    let mut sites: Vec<_> = places
        .into_iter()
        .zip(found.into_values())
        .map(|(place, site)| Site { place, ..site })
        .collect();
    sites.sort_by_key(|site| {
        (
            site.place.as_ref().is_none_or(|(file, _)| source_at(sources, file).is_none()),
            site.place.clone(),
        )
    });
    sites.dedup_by(|a, b| a.place == b.place);
    Ok(Some(sites))
}

impl Site {
    fn is_supplied(&self, exercise: &Exercise) -> bool {
        self.place.as_ref().is_some_and(|(file, _)| exercise.recipe.replacement_for(file).is_some())
    }

    fn spelt(&self) -> String {
        self.place.as_ref().map_or("?".to_owned(), |(file, line)| format!("{file}:{line}"))
    }
}
