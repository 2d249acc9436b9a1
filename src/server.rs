//! Serves the reports with controls for deciding.
//!
//! It listens on loopback only. Every path starts with a token made at start, which keeps out the
//! machine's other users; the checks on `Host` and `Origin` keep out other sites in the TA's browser.

use std::net::{Ipv4Addr, TcpListener};
use std::sync::Arc;

use anyhow::{Context, Result};
use axum::extract::{Path, Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};

use crate::model::{Decision, Locale};
use crate::pipeline::{self, GradedClass};
use crate::store::Results;

struct Site {
    results: Results,
    language: Option<Locale>,
    token: String,
}

#[derive(serde::Deserialize)]
struct Search {
    student: String,
    exercise: String,
}

type Reply<T> = Result<T, (StatusCode, String)>;

/// Calls `on_ready` with the address to open, then serves until the process ends.
pub fn serve(results: Results, language: Option<Locale>, port: u16, on_ready: impl FnOnce(&str)) -> Result<()> {
    let mut secret = [0; 16];
    getrandom::fill(&mut secret).map_err(|error| anyhow::anyhow!("cannot make a token: {error}"))?;
    let token = format!("{:032x}", u128::from_le_bytes(secret));
    let listener =
        TcpListener::bind((Ipv4Addr::LOCALHOST, port)).with_context(|| format!("cannot listen on port {port}"))?;
    listener.set_nonblocking(true)?;
    on_ready(&format!("http://{}/{token}/index.html", listener.local_addr()?));

    let site = Arc::new(Site { results, language, token });
    let routes = Router::new()
        .route("/{token}/index.html", get(class_page))
        .route("/{token}/students/{id}/report.html", get(student_page))
        .route("/{token}/decide", post(decide))
        .route("/{token}/locate", post(locate))
        .layer(middleware::from_fn_with_state(Arc::clone(&site), guard))
        .with_state(site);
    // One thread takes the requests in turn; each needs the folder's lock in any case.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    runtime.block_on(async { Ok(axum::serve(tokio::net::TcpListener::from_std(listener)?, routes).await?) })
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
    let graded = or_fault(GradedClass::open(&site.results, site.language))?;
    or_fault(graded.summary().and_then(|summary| graded.reporter.class_page(&summary, true))).map(Html)
}

async fn student_page(State(site): State<Arc<Site>>, Path((_, id)): Path<(String, String)>) -> Reply<Html<String>> {
    let graded = or_fault(GradedClass::open(&site.results, site.language))?;
    let (record, grade) = as_reply(StatusCode::NOT_FOUND, graded.student(&id))?;
    or_fault(graded.reporter.staff_page(&record, &grade, &site.results.student_folder(&id), true)).map(Html)
}

async fn decide(State(site): State<Arc<Site>>, Json(decision): Json<Decision>) -> Reply<()> {
    let mut graded = or_fault(GradedClass::open(&site.results, None))?;
    let entry = as_reply(StatusCode::BAD_REQUEST, graded.prepare(decision))?;
    or_fault(graded.decide(entry))
}

async fn locate(State(site): State<Arc<Site>>, Json(Search { student, exercise }): Json<Search>) -> Reply<()> {
    // It takes seconds, in which other pages should still be served.
    let search = move || pipeline::locate_student(&site.results, &student, Some(&exercise), None, true);
    as_reply(StatusCode::BAD_REQUEST, or_fault(tokio::task::spawn_blocking(search).await.map_err(Into::into))?)
}
