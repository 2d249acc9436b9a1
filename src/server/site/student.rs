//! A student's pages: the course, an assignment, and one attempt. Staff get their own first two.

use anyhow::Result;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{Html, IntoResponse, Response};
use axum::{Extension, Json};
use jiff::Timestamp;
use serde::Serialize;
use serde_json::{Value, json};

use super::views::{Heading, Mark, State as Phase};
use super::visit::Visit;
use super::{Problem, Reply, Web, staff};
use crate::model::{Arrival, Assignment, Upload};
use crate::report::site_page;
use crate::server::{blocking, encoded};
use crate::site::limits::{LARGEST_UPLOAD, TOO_LARGE};
use crate::site::{Opening, Person, Progress, Served, Site, Standing, shown_time};
use crate::terminal::Locale;

/// A program that was pasted into the page. It is shown again if it is refused.
#[derive(Default, Serialize)]
pub struct Pasted {
    pub name: String,
    pub text: String,
}

#[derive(Serialize)]
struct Summary {
    #[serde(flatten)]
    heading: Heading,
    uploads: usize,
    mark: Option<Mark>,
}

#[derive(Serialize)]
struct Receipt<'u> {
    id: &'u str,
    number: usize,
    student: &'u str,
    time: String,
    is_late: bool,
    files: Vec<&'u str>,
}

#[derive(Serialize)]
struct ListedAttempt<'a> {
    #[serde(flatten)]
    receipt: Receipt<'a>,
    is_waiting: bool,
    mark: Option<Mark>,
    /// The names of exercises.
    counts_for: Vec<&'a str>,
}

impl Summary {
    fn new(heading: Heading, opening: &Opening, standing: Option<&Standing>) -> Self {
        let mark =
            standing.filter(|standing| standing.has_work() || standing.is_released).map(Mark::of);
        Self { heading, uploads: opening.uploads.len(), mark }
    }
}

impl<'u> Receipt<'u> {
    fn new(upload: &'u Upload, assignment: &Assignment, opening: &Opening) -> Self {
        Self {
            id: &upload.id,
            number: upload.number,
            student: &upload.student,
            time: shown_time(upload.time, assignment, true),
            is_late: opening.due.is_some_and(|due| upload.time.as_second() > due.as_second()),
            files: upload.sent.iter().map(|file| file.name.as_str()).collect(),
        }
    }
}

fn report_part(standing: &Standing, language: Locale) -> Result<String> {
    let (reporter, copy) = standing.copy(language)?;
    reporter.copy_part(&copy)
}

pub async fn course(
    State(web): State<Web>,
    Extension(visit): Extension<Visit>,
    Extension(person): Extension<Person>,
) -> Reply<Html<String>> {
    blocking(move || {
        if person.is_staff {
            return staff::course_page(&web.site, &visit);
        }
        let summary = |served: &Served| -> Result<Summary> {
            let assignment = served.assignment()?;
            let opening = served.opening(&assignment, &person.id, Timestamp::now())?;
            let heading = Heading::new(served, &assignment, &opening, visit.language);
            Ok(Summary::new(
                heading,
                &opening,
                served.standing(&assignment, &person.id, false)?.as_ref(),
            ))
        };
        let mut assignments = Vec::new();
        for served in web.site.assignments()? {
            let unavailable =
                || Summary { heading: Heading::unavailable(&served), uploads: 0, mark: None };
            assignments.push(summary(&served).unwrap_or_else(|_| unavailable()));
        }
        Ok(Html(site_page(
            "course",
            visit.language,
            json!({ "bar": visit.bar(None), "assignments": assignments }),
        )?))
    })
    .await
}

pub async fn assignment(
    State(web): State<Web>,
    Extension(visit): Extension<Visit>,
    Extension(person): Extension<Person>,
    Path(name): Path<String>,
) -> Reply<Html<String>> {
    blocking(move || {
        if person.is_staff {
            return staff::assignment_page(&web.site, &visit, &name);
        }
        assignment_page(&web.site, &visit, &person, &name, None, None)
    })
    .await
}

/// `refusal` says why an upload has just been refused.
pub fn assignment_page(
    site: &Site,
    visit: &Visit,
    student: &Person,
    name: &str,
    refusal: Option<String>,
    pasted: Option<Pasted>,
) -> Reply<Html<String>> {
    let served = site.assignment(name)?.ok_or(Problem::NOT_FOUND)?;
    let (assignment, now) = (served.assignment()?, Timestamp::now());
    let opening = served.opening(&assignment, &student.id, now)?;
    let is_up_to_date = site.is_up_to_date(&served, &assignment)?;
    let standing =
        if is_up_to_date { served.standing(&assignment, &student.id, true)? } else { None };
    let mut attempts = Vec::new();
    for upload in &opening.uploads {
        attempts.push(ListedAttempt {
            receipt: Receipt::new(upload, &assignment, &opening),
            is_waiting: !upload.is_graded,
            mark: served.upload_standing(&assignment, upload, false)?.as_ref().map(Mark::of),
            counts_for: standing
                .as_ref()
                .map(|standing| standing.exercises_from(upload))
                .unwrap_or_default(),
        });
    }
    let heading = Heading::new(&served, &assignment, &opening, visit.language);
    let asking = assignment
        .exercises
        .iter()
        .filter(|it| !it.file.is_empty() && heading.state != Phase::NotOpen);
    let exercises: Vec<_> =
        asking.map(|it| json!({ "name": it.name, "file": it.file_of(&student.id) })).collect();
    let arrival = Arrival { time: Some(now), marked_late: false };
    let lateness =
        assignment.deadline.as_ref().and_then(|deadline| deadline.lateness(arrival, opening.due));
    let shown = standing.as_ref().filter(|standing| standing.has_work() || standing.is_released);
    let is_explained = refusal.is_some() && opening.obstacle.is_some();
    let view = json!({
        "bar": visit.bar(None),
        "summary": Summary::new(heading, &opening, standing.as_ref()),
        "can_hand_in": opening.obstacle.is_none(),
        "obstacle": opening.obstacle.as_ref().filter(|_| !is_explained).map(|it| visit.words().describe("rejection", it)),
        "refusal": refusal,
        "pasted": pasted,
        "late_percent": lateness.map(|lateness| lateness.percent()),
        "largest": LARGEST_UPLOAD,
        "too_large": Problem::from(TOO_LARGE).text(visit),
        "exercises": exercises,
        "counts": assignment.counts,
        "attempts": attempts,
        "report": shown.map(|standing| report_part(standing, visit.language)).transpose()?,
        "is_regrading": !is_up_to_date && !opening.uploads.is_empty(),
    });
    Ok(Html(site_page("assignment", visit.language, view)?))
}

pub async fn attempt(
    State(web): State<Web>,
    Extension(visit): Extension<Visit>,
    Extension(person): Extension<Person>,
    Path(id): Path<String>,
) -> Reply<Html<String>> {
    blocking(move || {
        let (served, upload) = web.site.upload(&id, &person)?.ok_or(Problem::NOT_FOUND)?;
        let assignment = served.assignment()?;
        let opening = served.opening(&assignment, &upload.student, Timestamp::now())?;
        let progress = web.site.progress(&served, &upload)?;
        let standing =
            if let Progress::Done(standing) = &progress { Some(&**standing) } else { None };
        let view = json!({
            "bar": visit.bar(Some(&served.name)),
            "title": Heading::new(&served, &assignment, &opening, visit.language).title,
            "receipt": Receipt::new(&upload, &assignment, &opening),
            "state": state_name(&progress),
            "mark": standing.map(Mark::of),
            "report": standing.map(|standing| report_part(standing, visit.language)).transpose()?,
            "is_staff": person.is_staff,
            "can_hand_in": opening.obstacle.is_none(),
        });
        Ok(Html(site_page("attempt", visit.language, view)?))
    })
    .await
}

fn state_name(progress: &Progress) -> &'static str {
    match progress {
        Progress::Queued { .. } => "queued",
        Progress::Running => "running",
        Progress::Done(_) => "done",
    }
}

pub async fn attempt_as_json(
    State(web): State<Web>,
    Extension(visit): Extension<Visit>,
    Extension(person): Extension<Person>,
    Path(id): Path<String>,
) -> Reply<Json<Value>> {
    blocking(move || {
        let (served, upload) = web.site.upload(&id, &person)?.ok_or(Problem::NOT_FOUND)?;
        let progress = web.site.progress(&served, &upload)?;
        let mut answer = json!({
            "id": upload.id,
            "assignment": served.name,
            "number": upload.number,
            "time": upload.time,
            "state": state_name(&progress),
            "report": null,
        });
        match progress {
            Progress::Queued { ahead } => answer["ahead"] = ahead.into(),
            Progress::Running => {}
            Progress::Done(standing) => {
                let (reporter, copy) = standing.copy(visit.language)?;
                (answer["report"], answer["released"]) =
                    (reporter.copy_json(&copy)?, standing.is_released.into());
            }
        }
        Ok(Json(answer))
    })
    .await
}

/// One of an upload's files as it was sent. A browser saves it, and never shows it.
pub async fn file(
    State(web): State<Web>,
    Extension(person): Extension<Person>,
    Path((id, place)): Path<(String, usize)>,
) -> Reply<Response> {
    blocking(move || {
        let (served, upload) = web.site.upload(&id, &person)?.ok_or(Problem::NOT_FOUND)?;
        let (file, record) =
            upload.sent.get(place).zip(served.open_results()?).ok_or(Problem::NOT_FOUND)?;
        let bytes = record.results.uploaded_file(&upload, &file.content.id)?;
        let headers = [
            (header::CONTENT_TYPE, "application/octet-stream".to_owned()),
            (
                header::CONTENT_DISPOSITION,
                format!("attachment; filename*=UTF-8''{}", encoded(&file.name)),
            ),
        ];
        Ok((headers, bytes.or((file.size == 0).then(Vec::new)).ok_or(Problem::NOT_FOUND)?)
            .into_response())
    })
    .await
}
