//! Staff's pages: who has handed in, what is left to do, and the release. Marking itself is in
//! `server::marking`.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use anyhow::Result;
use axum::Extension;
use axum::extract::{Path, Request, State};
use axum::http::StatusCode;
use axum::middleware::Next;
use axum::response::{Html, Redirect, Response};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::views::Heading;
use super::visit::Visit;
use super::{Problem, Reply, Web};
use crate::model::{Decision, Status, Upload, id_key};
use crate::report::site_page;
use crate::results::{self, GradedClass, Undecided};
use crate::server::marking::Marker;
use crate::server::{blocking, encoded};
use crate::site::{OpenResults, Person, Served, Site, shown_time};
use crate::store::Which;

const MOST_HARD_CASES: usize = 5;
const NOTHING_GRADED: Problem = Problem::Plain(StatusCode::NOT_FOUND, "site-nothing-graded");

#[derive(Deserialize)]
pub struct AssignmentName {
    name: String,
}

#[derive(Default, Serialize)]
struct Summary {
    #[serde(flatten)]
    heading: Heading,
    /// These count students.
    handed_in: usize,
    students: usize,
    in_queue: usize,
    /// Who released the marks, and when.
    release: Option<String>,
    problem: Option<String>,
}

/// A case that students fail; or with none, an exercise that they cannot compile.
#[derive(Serialize)]
struct Hurdle {
    exercise: String,
    case: Option<String>,
    count: usize,
}

/// The keys of the ids of those who have handed in, on the site or in another way.
fn with_work(served: &Served) -> Result<BTreeSet<String>> {
    let graded = served.read_class(|graded| {
        let hand_ins = graded.class.hand_ins.iter().filter(|(_, keys)| !keys.is_empty());
        Ok(BTreeSet::from_iter(hand_ins.map(|(id, _)| id_key(id))))
    })?;
    let mut keys = graded.unwrap_or_default();
    keys.extend(served.uploads(Which::Waiting)?.iter().map(|upload| id_key(&upload.student)));
    Ok(keys)
}

fn summary(site: &Site, served: &Served, visit: &Visit) -> Summary {
    let read = || -> Result<Summary> {
        let (assignment, students, with_work) =
            (served.assignment()?, visit.people.students(), with_work(served)?);
        let opening = served.opening(&assignment, "", Timestamp::now())?;
        let release =
            served.read_class(|graded| Ok(graded.decisions().release().cloned()))?.flatten();
        let signature = release.map(|entry| {
            let time = entry
                .at
                .and_then(|at| at.parse().ok())
                .map(|at| shown_time(at, &assignment, false));
            Vec::from_iter(entry.by.into_iter().chain(time)).join(", ") + " "
        });
        Ok(Summary {
            heading: Heading::new(served, &assignment, &opening, visit.language).without_attempts(),
            handed_in: students
                .iter()
                .filter(|student| with_work.contains(&id_key(&student.id)))
                .count(),
            students: students.len(),
            in_queue: site.count_in_queue(served),
            release: signature,
            problem: served.problem(),
        })
    };
    read().unwrap_or_else(|fault| Summary {
        heading: Heading::unavailable(served),
        problem: Some(format!("{fault:#}")),
        ..Summary::default()
    })
}

pub fn course_page(site: &Site, visit: &Visit) -> Reply<Html<String>> {
    let assignments: Vec<_> =
        site.assignments()?.iter().map(|served| summary(site, served, visit)).collect();
    let view =
        json!({ "bar": visit.bar(None), "problem": site.problem(), "assignments": assignments });
    Ok(Html(site_page("staff_course", visit.language, view)?))
}

pub fn assignment_page(site: &Site, visit: &Visit, name: &str) -> Reply<Html<String>> {
    let served = site.assignment(name)?.ok_or(Problem::NOT_FOUND)?;
    let (assignment, with_work) = (served.assignment()?, with_work(&served)?);
    let mut uploads = HashMap::<String, Vec<Upload>>::new();
    for upload in served.uploads(Which::All)? {
        uploads.entry(id_key(&upload.student)).or_default().push(upload);
    }
    let graded = graded_record(&served)?
        .map(|record| GradedClass::open(&record.remembering, None))
        .transpose()?;
    let row = |student: &Person| {
        let own = uploads.get(&id_key(&student.id)).map_or(&[][..], Vec::as_slice);
        json!({
            "id": student.id,
            "name": student.name,
            "has_work": with_work.contains(&id_key(&student.id)),
            "has_report": graded.as_ref().is_some_and(|graded| graded.class.records.contains_key(&student.id)),
            "last": own.last().map(|upload| shown_time(upload.time, &assignment, false)),
            "uploads": Vec::from_iter(own.iter().map(|upload| &upload.id)),
        })
    };
    let view = json!({
        "bar": visit.bar(None),
        "summary": summary(site, &served, visit),
        "class": graded.as_ref().map(|graded| left_to_do(graded, served.is_current(&assignment, graded)?)).transpose()?,
        "returns": site.returns(&served),
        "students": Vec::from_iter(visit.people.students().iter().map(row)),
    });
    Ok(Html(site_page("staff_assignment", visit.language, view)?))
}

fn left_to_do(graded: &GradedClass, is_current: bool) -> Result<Value> {
    let summary = graded.summary()?;
    let mut hurdles = Vec::new();
    for (index, exercise) in summary.exercises.iter().enumerate() {
        let not_compiled =
            summary.students.iter().filter(|it| it.exercises[index].status == Status::CompileError);
        hurdles.push(Hurdle {
            exercise: exercise.name.clone(),
            case: None,
            count: not_compiled.count(),
        });
        for case in &exercise.cases {
            hurdles.push(Hurdle {
                exercise: exercise.name.clone(),
                case: Some(case.name.clone()),
                count: case.failures,
            });
        }
    }
    hurdles.retain(|hurdle| hurdle.count > 0);
    hurdles.sort_by_key(|hurdle| std::cmp::Reverse(hurdle.count));
    hurdles.truncate(MOST_HARD_CASES);
    Ok(json!({
        "questions": summary.open_questions().count(),
        "unmarked": summary.students.iter().filter(|grade| grade.is_unmarked()).count(),
        "ungraded": summary.students.iter().filter(|grade| grade.is_ungraded()).count(),
        "stale": summary.flags(graded.decisions()).len(),
        "hardest": hurdles,
        "is_current": is_current,
    }))
}

/// `None` until someone is graded.
fn graded_record(served: &Served) -> Result<Option<Arc<OpenResults>>> {
    let Some(record) = served.open_results()? else { return Ok(None) };
    Ok(record.results.has_class()?.then_some(record))
}

/// Lets the pages for marking know which results they are for, and who marks.
pub async fn add_marker(
    State(web): State<Web>,
    Extension(visit): Extension<Visit>,
    Extension(person): Extension<Person>,
    Path(AssignmentName { name }): Path<AssignmentName>,
    mut request: Request,
    next: Next,
) -> Reply<Response> {
    let marker = blocking::<_, Problem>(move || {
        let served = web.site.assignment(&name)?.ok_or(Problem::NOT_FOUND)?;
        let record = graded_record(&served)?.ok_or(NOTHING_GRADED)?;
        Ok(Marker {
            results: record.remembering.clone(),
            writer: Arc::clone(&record.report_writer),
            language: Some(visit.language),
            by: Some(person.signature()),
            bar: Some(visit.bar(Some(&name))),
            locate: Arc::new(move |student, exercise| web.site.locate(&served, student, exercise)),
        })
    });
    request.extensions_mut().insert(marker.await?);
    Ok(next.run(request).await)
}

pub async fn release(
    State(web): State<Web>,
    Extension(person): Extension<Person>,
    Path(name): Path<String>,
) -> Reply<Redirect> {
    blocking(move || set_released(&web.site, &person, &name, true)).await
}

pub async fn withhold(
    State(web): State<Web>,
    Extension(person): Extension<Person>,
    Path(name): Path<String>,
) -> Reply<Redirect> {
    blocking(move || set_released(&web.site, &person, &name, false)).await
}

/// If another member of staff has just done the same, nothing changes.
fn set_released(site: &Site, person: &Person, name: &str, is_released: bool) -> Reply<Redirect> {
    let served = site.assignment(name)?.ok_or(Problem::NOT_FOUND)?;
    let record = graded_record(&served)?.ok_or(NOTHING_GRADED)?;
    let mut graded = GradedClass::open(&record.results, None)?;
    while graded.decisions().release().is_some() != is_released {
        let withdrawal = graded
            .decisions()
            .release()
            .map(|it| Decision::Withdrawal { of: it.id.clone(), student: None });
        match results::decide(
            &mut graded,
            withdrawal.unwrap_or(Decision::Release {}),
            Some(person.signature()),
        ) {
            Ok(_) => record.report_writer.wake(),
            Err(Undecided::Refused(refusal)) => {
                return Err(anyhow::anyhow!(graded.reporter.refusal(&refusal)).into());
            }
            Err(Undecided::Fault(fault)) => return Err(fault.into()),
        }
    }
    Ok(page_of(name))
}

pub async fn regrade(State(web): State<Web>, Path(name): Path<String>) -> Reply<Redirect> {
    blocking(move || {
        web.site.grade_again(&*web.site.assignment(&name)?.ok_or(Problem::NOT_FOUND)?)?;
        Ok(page_of(&name))
    })
    .await
}

fn page_of(assignment: &str) -> Redirect {
    Redirect::to(&format!("/assignments/{}", encoded(assignment)))
}
