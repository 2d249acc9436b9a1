//! `grader review`: the pages for marking one results folder.
//!
//! Every path starts with a token made at start, which keeps out the machine's other users. The
//! checks on `Host` and `Origin` keep out other sites in the TA's browser.

use std::net::TcpListener;
use std::sync::Arc;

use anyhow::Result;
use axum::Router;
use axum::extract::{Request, State};
use axum::http::{StatusCode, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};

use super::marking::{self, Marker};
use super::{header_text, local_origin, run};
use crate::grading;
use crate::results::{self, Writer};
use crate::store::{Results, random_token};
use crate::terminal::{Locale, say};

struct Review {
    token: String,
    marker: Marker,
}

/// Calls `on_ready` with the address to open, then serves until Ctrl-C.
pub fn review(
    listener: TcpListener,
    results: Results,
    language: Option<Locale>,
    by: Option<String>,
    on_ready: impl FnOnce(&str),
) -> Result<()> {
    let (results, token) = (results.remembering(), random_token()?);
    let address = format!("http://{}/{token}/index.html", listener.local_addr()?);
    let searched = results.clone();
    let marker = Marker {
        results: results.clone(),
        writer: Writer::start(results.clone())?.into(),
        language,
        by: by.or_else(|| std::env::var("USER").ok()),
        bar: None,
        locate: Arc::new(move |student, exercise| {
            grading::locate_student(&searched, student, Some(exercise), None, true)
        }),
    };
    let guard = middleware::from_fn_with_state(Arc::new(Review { token, marker }), guard);
    run(listener, Router::new().nest("/{token}", marking::routes()).layer(guard), || {
        on_ready(&address)
    })?;
    eprintln!("{}", say!("finishing-reports"));
    results::catch_up(&results)
}

async fn guard(State(review): State<Arc<Review>>, mut request: Request, next: Next) -> Response {
    if !is_admitted(&request, &review.token) {
        return (StatusCode::FORBIDDEN, say!("review-wrong-address")).into_response();
    }
    request.extensions_mut().insert(review.marker.clone());
    next.run(request).await
}

fn is_admitted(request: &Request, token: &str) -> bool {
    let Some(own_origin) = local_origin(request.headers()) else { return false };
    let is_own_origin =
        header_text(request.headers(), header::ORIGIN).is_none_or(|origin| origin == own_origin);
    // Hashes compare in constant time.
    let given = request.uri().path().split('/').nth(1).unwrap_or_default();
    is_own_origin && blake3::hash(given.as_bytes()) == blake3::hash(token.as_bytes())
}
