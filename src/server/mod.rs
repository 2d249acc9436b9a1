//! Serves the reports with controls for deciding.
//!
//! It listens on loopback only. Every path starts with a token made at start, which keeps out the
//! machine's other users; the checks on `Host` and `Origin` keep out other sites in the TA's browser.

mod proposal;
mod writer;

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::extract::{Path, Query, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Json, Router};

use crate::grading;
use crate::model::{Decision, Locale};
use crate::report::{self, Controls, FileChange, SimilarityReport};
use crate::results::{self, GradedClass, Undecided};
use crate::store::Results;
use proposal::{Answer, Proposal};
use writer::Writer;

struct Site {
    results: Results,
    language: Option<Locale>,
    by: Option<String>,
    token: String,
    writer: Writer,
}

impl Site {
    fn open(&self) -> Reply<GradedClass> {
        or_fault(GradedClass::open(&self.results, self.language))
    }

    fn controls(&self, graded: &GradedClass, work: String, group: Option<String>) -> Option<Controls> {
        let by = self.by.clone().or_else(|| std::env::var("USER").ok());
        Some(Controls { decisions: graded.decisions().history().len(), work, by, group, changes: Vec::new() })
    }
}

/// Where a TA is in marking the class, or one group of it. The empty group is of those who have none.
#[derive(serde::Deserialize)]
struct Round {
    after: Option<String>,
    group: Option<String>,
}

#[derive(serde::Deserialize)]
struct Search {
    student: String,
    exercise: String,
}

type Reply<T> = Result<T, (StatusCode, String)>;

/// Calls `on_ready` with the address to open, then serves until Ctrl-C.
pub fn serve(
    results: Results,
    language: Option<Locale>,
    by: Option<String>,
    port: u16,
    on_ready: impl FnOnce(&str),
) -> Result<()> {
    let mut secret = [0; 16];
    getrandom::fill(&mut secret).map_err(|error| anyhow::anyhow!("cannot make a token: {error}"))?;
    let token = format!("{:032x}", u128::from_le_bytes(secret));
    let listener =
        TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(|| format!("cannot listen on port {port}"))?;
    listener.set_nonblocking(true)?;
    on_ready(&format!("http://{}/{token}/index.html", listener.local_addr()?));

    let results = results.remembering();
    let site = Arc::new(Site { writer: Writer::start(results.clone())?, results, language, by, token });
    let routes = Router::new()
        .route("/{token}/index.html", get(class_page))
        .route("/{token}/students/{id}/report.html", get(student_page))
        .route("/{token}/similarity/{name}", get(similarity_page))
        .route("/{token}/scripts/{name}", get(script))
        .route("/{token}/next", get(next_unmarked))
        .route("/{token}/propose", post(propose))
        .route("/{token}/decide", post(decide))
        .route("/{token}/locate", post(locate))
        .layer(middleware::from_fn_with_state(Arc::clone(&site), guard))
        .with_state(Arc::clone(&site));
    // One thread takes the requests in turn; each needs the folder's lock in any case.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async {
        tokio::spawn(axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).into_future());
        tokio::signal::ctrl_c().await
    })?;
    drop(runtime);
    eprintln!("Finishing the reports…");
    results::catch_up(&site.results)
}

async fn guard(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    if !is_admitted(&request, &site.token) {
        return (StatusCode::FORBIDDEN, "Open the address that `grader review` printed.").into_response();
    }
    let headers = [
        (header::CACHE_CONTROL, "no-store"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::X_FRAME_OPTIONS, "DENY"),
    ];
    (headers, next.run(request).await).into_response()
}

fn is_admitted(request: &Request, token: &str) -> bool {
    let header = |name| request.headers().get(name).map(|value: &HeaderValue| value.to_str().unwrap_or_default());
    let host = header(header::HOST).unwrap_or_default();
    // Any port will do, since an ssh tunnel changes it.
    let is_local = ["127.0.0.1", "localhost"].contains(&host.split(':').next().unwrap_or_default());
    let is_own_origin = header(header::ORIGIN).is_none_or(|origin| origin == format!("http://{host}"));
    // Hashes compare in constant time.
    let given = request.uri().path().split('/').nth(1).unwrap_or_default();
    is_local && is_own_origin && blake3::hash(given.as_bytes()) == blake3::hash(token.as_bytes())
}

fn as_reply<T>(status: StatusCode, result: Result<T>) -> Reply<T> {
    result.map_err(|error| (status, format!("{error:#}")))
}

fn or_fault<T>(result: Result<T>) -> Reply<T> {
    as_reply(StatusCode::INTERNAL_SERVER_ERROR, result)
}

async fn class_page(State(site): State<Arc<Site>>) -> Reply<Html<String>> {
    let graded = site.open()?;
    let controls = site.controls(&graded, graded.class.work(), None);
    or_fault(
        graded
            .summary()
            .and_then(|summary| graded.reporter.class_page(&summary, site.results.has_similarity(), controls)),
    )
    .map(Html)
}

async fn student_page(
    State(site): State<Arc<Site>>,
    Path((_, id)): Path<(String, String)>,
    Query(round): Query<Round>,
) -> Reply<Html<String>> {
    let graded = site.open()?;
    let (record, grade) = as_reply(StatusCode::NOT_FOUND, graded.student(&id))?;
    let changes = or_fault(results::changed_files(&graded, &record, &grade))?.iter().map(FileChange::of).collect();
    let controls = site.controls(&graded, record.fingerprint(None), round.group).map(|it| Controls { changes, ..it });
    or_fault(graded.reporter.staff_page(&record, &grade, &site.results.student_folder(&id), controls)).map(Html)
}

async fn similarity_page(
    State(site): State<Arc<Site>>,
    Path((_, name)): Path<(String, String)>,
) -> Reply<Html<String>> {
    let (graded, found) = (site.open()?, or_fault(site.results.similarity())?);
    let controls = site.controls(&graded, graded.class.work(), None);
    let page = found.map(|found| SimilarityReport::new(&graded.reporter, &found, &graded.class).page(&name, controls));
    let page = or_fault(page.transpose())?.flatten().context("there is no such page; `grader similarity` makes them");
    as_reply(StatusCode::NOT_FOUND, page).map(Html)
}

async fn script(Path((_, name)): Path<(String, String)>) -> Result<impl IntoResponse, StatusCode> {
    Ok((
        [(header::CONTENT_TYPE, "text/javascript; charset=utf-8")],
        report::script(&name).ok_or(StatusCode::NOT_FOUND)?,
    ))
}

/// Goes round to the first student after the last. When none is left, it leads to the class page.
async fn next_unmarked(State(site): State<Arc<Site>>, Query(round): Query<Round>) -> Reply<Redirect> {
    let is_in_group = |own: Option<&str>| round.group.as_ref().is_none_or(|group| own.unwrap_or_default() == group);
    let left = or_fault(site.open()?.ids_where(|_, grade| grade.is_unmarked() && is_in_group(grade.group.as_deref())))?;
    let next = left.iter().find(|id| Some(*id) > round.after.as_ref()).or(left.first());
    let encoded =
        |text: &String| percent_encoding::utf8_percent_encode(text, percent_encoding::NON_ALPHANUMERIC).to_string();
    let query = round.group.as_ref().map(|group| format!("?group={}", encoded(group))).unwrap_or_default();
    Ok(Redirect::to(&next.map_or("index.html".to_owned(), |id| format!("students/{}/report.html{query}", encoded(id)))))
}

/// For the pages. It answers as soon as the decision is on disk, and the reports follow.
async fn propose(State(site): State<Arc<Site>>, Json(proposal): Json<Proposal>) -> Reply<Json<Answer>> {
    let answer = or_fault(proposal.take(&mut site.open()?, site.by.clone()))?;
    site.writer.wake();
    Ok(Json(answer))
}

/// For scripts. It answers when the reports are written.
async fn decide(State(site): State<Arc<Site>>, Json(decision): Json<Decision>) -> Reply<()> {
    let mut graded = site.open()?;
    match results::decide(&mut graded, decision, site.by.clone()) {
        Ok(_) => drop(graded),
        Err(Undecided::Refused(refusal)) => return Err((StatusCode::BAD_REQUEST, graded.reporter.refusal(&refusal))),
        Err(Undecided::Fault(fault)) => return or_fault(Err(fault)),
    }
    or_fault(or_fault(tokio::task::spawn_blocking(move || results::catch_up(&site.results)).await.map_err(Into::into))?)
}

async fn locate(State(site): State<Arc<Site>>, Json(Search { student, exercise }): Json<Search>) -> Reply<()> {
    // It takes seconds, in which other pages should still be served.
    let search = move || grading::locate_student(&site.results, &student, Some(&exercise), None, true);
    as_reply(StatusCode::BAD_REQUEST, or_fault(tokio::task::spawn_blocking(search).await.map_err(Into::into))?)
}
