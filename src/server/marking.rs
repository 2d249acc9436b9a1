//! The reports of one assignment, with controls for deciding. Their links are relative, so they
//! work under any path.

use std::sync::Arc;

use anyhow::{Context, Result};
use axum::extract::{Path, Query};
use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router};
use serde::Deserialize;

use super::proposal::{Answer, Proposal};
use super::{FileName, asset, blocking, encoded};
use crate::model::Decision;
use crate::report::{Bar, Controls, FileChange, SimilarityReport};
use crate::results::{self, GradedClass, Undecided, Writer};
use crate::store::Results;
use crate::terminal::{Locale, say};

/// Who marks what. The guard that admits a request adds this to it.
#[derive(Clone)]
pub struct Marker {
    pub results: Results,
    pub writer: Arc<Writer>,
    pub language: Option<Locale>,
    pub by: Option<String>,
    /// Present on the site. The marker is signed in there, and cannot type another name.
    pub bar: Option<Bar>,
    pub locate: Arc<Locate>,
}

/// Looks for the bug of a student in an exercise.
type Locate = dyn Fn(&str, &str) -> Result<()> + Send + Sync;

/// The scripts show its text.
struct Failure(StatusCode, String);

type Reply<T> = Result<T, Failure>;

/// Where a TA is in marking the class, or one group of it. The empty group is of those who have
/// none.
#[derive(Deserialize)]
struct Round {
    after: Option<String>,
    group: Option<String>,
}

#[derive(Deserialize)]
struct StudentId {
    id: String,
}

#[derive(Deserialize)]
struct Search {
    student: String,
    exercise: String,
}

pub fn routes<S: Clone + Send + Sync + 'static>() -> Router<S> {
    Router::new()
        .route("/index.html", get(class_page))
        .route("/students/{id}/report.html", get(student_page))
        .route("/similarity/{file}", get(similarity_page))
        .route("/assets/{file}", get(asset))
        .route("/next", get(next_unmarked))
        .route("/propose", post(propose))
        .route("/decide", post(decide))
        .route("/locate", post(locate))
}

impl Marker {
    fn open(&self) -> Result<GradedClass> {
        GradedClass::open(&self.results, self.language)
    }

    fn controls(&self, graded: &GradedClass, work: String) -> Controls {
        let (decisions, by, bar) =
            (graded.decisions().history().len(), self.by.clone(), self.bar.clone());
        Controls { decisions, work, by, bar, group: None, changes: Vec::new() }
    }
}

impl Failure {
    fn with(status: StatusCode) -> impl Fn(anyhow::Error) -> Self {
        move |error| Self(status, format!("{error:#}"))
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self::with(StatusCode::INTERNAL_SERVER_ERROR)(error)
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.0, self.1).into_response()
    }
}

async fn class_page(Extension(marker): Extension<Marker>) -> Reply<Html<String>> {
    blocking(move || {
        let graded = marker.open()?;
        let controls = marker.controls(&graded, graded.class.work());
        Ok(Html(graded.reporter.class_page(
            &graded.summary()?,
            marker.results.has_similarity(),
            Some(controls),
        )?))
    })
    .await
}

async fn student_page(
    Extension(marker): Extension<Marker>,
    Path(StudentId { id }): Path<StudentId>,
    Query(round): Query<Round>,
) -> Reply<Html<String>> {
    blocking(move || {
        let graded = marker.open()?;
        let (record, grade) = graded.student(&id).map_err(Failure::with(StatusCode::NOT_FOUND))?;
        let changes =
            results::changed_files(&graded, &record, &grade)?.iter().map(FileChange::of).collect();
        let controls = Controls {
            group: round.group,
            changes,
            ..marker.controls(&graded, record.fingerprint(None))
        };
        Ok(Html(graded.reporter.staff_page(
            &record,
            &grade,
            &marker.results.student_folder(&id),
            Some(controls),
        )?))
    })
    .await
}

async fn similarity_page(
    Extension(marker): Extension<Marker>,
    Path(name): Path<FileName>,
) -> Reply<Html<String>> {
    blocking(move || {
        let (graded, mut page) = (marker.open()?, None);
        if let Some(found) = marker.results.similarity()? {
            let controls = marker.controls(&graded, graded.class.work());
            page = SimilarityReport::new(&graded.reporter, &found, &graded.class)
                .page(&name.file, Some(controls))?;
        }
        let page = page.with_context(|| say!("no-similarity-page"));
        page.map(Html).map_err(Failure::with(StatusCode::NOT_FOUND))
    })
    .await
}

/// Goes round to the first student after the last. When none is left, it leads to the class page.
async fn next_unmarked(
    Extension(marker): Extension<Marker>,
    Query(round): Query<Round>,
) -> Reply<Redirect> {
    blocking(move || {
        let is_in_group = |own: Option<&str>| {
            round.group.as_ref().is_none_or(|group| own.unwrap_or_default() == group)
        };
        let left = marker
            .open()?
            .ids_where(|_, grade| grade.is_unmarked() && is_in_group(grade.group.as_deref()))?;
        let next = left.iter().find(|id| Some(*id) > round.after.as_ref()).or(left.first());
        let query = round
            .group
            .as_ref()
            .map(|group| format!("?group={}", encoded(group)))
            .unwrap_or_default();
        let page = next.map_or("index.html".to_owned(), |id| {
            format!("students/{}/report.html{query}", encoded(id))
        });
        Ok(Redirect::to(&page))
    })
    .await
}

/// For the pages. It answers as soon as the decision is on disk, and the reports follow.
async fn propose(
    Extension(marker): Extension<Marker>,
    Json(mut proposal): Json<Proposal>,
) -> Reply<Json<Answer>> {
    if marker.bar.is_some() {
        proposal.by = None;
    }
    blocking(move || {
        let answer = proposal.take(&mut marker.open()?, marker.by.clone())?;
        marker.writer.wake();
        Ok(Json(answer))
    })
    .await
}

/// For scripts. It answers when the reports are written.
async fn decide(Extension(marker): Extension<Marker>, Json(decision): Json<Decision>) -> Reply<()> {
    blocking(move || {
        let mut graded = marker.open()?;
        match results::decide(&mut graded, decision, marker.by.clone()) {
            Ok(_) => drop(graded),
            Err(Undecided::Refused(why)) => {
                return Err(Failure(StatusCode::BAD_REQUEST, graded.reporter.refusal(&why)));
            }
            Err(Undecided::Fault(fault)) => return Err(fault.into()),
        }
        Ok(results::catch_up(&marker.results)?)
    })
    .await
}

async fn locate(Extension(marker): Extension<Marker>, Json(search): Json<Search>) -> Reply<()> {
    blocking(move || {
        (marker.locate)(&search.student, &search.exercise)
            .map_err(Failure::with(StatusCode::BAD_REQUEST))
    })
    .await
}
