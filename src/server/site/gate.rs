//! What every request goes through: how it came, who sent it, and whether that person may go on.

use std::net::SocketAddr;
use std::time::Duration;

use axum::Extension;
use axum::body::{Body, HttpBody};
use axum::extract::{ConnectInfo, Query, Request, State};
use axum::http::{HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use cookie::Cookie;
use http_body_util::BodyExt;
use serde::Deserialize;
use tokio::time::timeout;

use super::problem::{Form, Problem};
use super::visit::{LANGUAGE_COOKIE, Visit};
use super::{Reply, Web};
use crate::server::{blocking, header_text};
use crate::site::Person;
use crate::terminal::{Locale, say, warn};

const LONGEST_DISCARDING: Duration = Duration::from_secs(10);

#[derive(Deserialize)]
struct LanguageChoice {
    lang: Option<Locale>,
}

pub async fn admit(
    State(web): State<Web>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let chosen =
        Query::<LanguageChoice>::try_from_uri(request.uri()).ok().and_then(|query| query.lang);
    let headers = request.headers().clone();
    let visit =
        match blocking::<_, anyhow::Error>(move || Visit::new(&web.site, &headers, peer, chosen))
            .await
        {
            Ok(Some(visit)) => visit,
            Ok(None) => return (StatusCode::FORBIDDEN, say!("site-only-https")).into_response(),
            Err(fault) => {
                warn(&say!("request-failed", fault = format!("{fault:#}")));
                return (StatusCode::INTERNAL_SERVER_ERROR, say!("site-no-accounts"))
                    .into_response();
            }
        };
    let form = if request.uri().path().starts_with("/api/") {
        Form::Json
    } else if header_text(request.headers(), header::ACCEPT)
        .is_some_and(|kinds| kinds.contains("text/html"))
    {
        Form::Page
    } else {
        Form::Text
    };
    request.extensions_mut().insert(visit.clone());
    let mut response = next.run(request).await;
    if let Some(problem) = response.extensions_mut().remove::<Problem>() {
        response = problem.answer(&visit, form);
    }
    if let Some(language) = chosen {
        const YEAR: i64 = 365 * 24 * 3600;
        response = with_cookie(response, &visit.new_cookie(LANGUAGE_COOKIE, language.code(), YEAR));
    }
    if visit.is_https() {
        response.headers_mut().insert(
            header::STRICT_TRANSPORT_SECURITY,
            HeaderValue::from_static("max-age=15552000"),
        );
    }
    response
}

pub fn with_cookie(response: impl IntoResponse, cookie: &Cookie) -> Response {
    (axum::response::AppendHeaders([(header::SET_COOKIE, cookie.to_string())]), response)
        .into_response()
}

/// It adds the [`Person`] to the request.
pub async fn signed_in_only(
    State(web): State<Web>,
    Extension(visit): Extension<Visit>,
    mut request: Request,
    next: Next,
) -> Reply<Response> {
    let Some(person) = visit.person.clone() else {
        return refuse(request, StatusCode::UNAUTHORIZED, "site-signed-out");
    };
    let is_reading = [Method::GET, Method::HEAD].contains(request.method());
    // A browser adds the cookie to what another site sends too, but it tells which site that is.
    if !is_reading
        && visit.session.is_some()
        && header_text(request.headers(), header::ORIGIN) != Some(&visit.origin)
    {
        return refuse(request, StatusCode::FORBIDDEN, "site-cross-site");
    }
    let own_permits = web.permits.of(&person);
    let _permit = if is_reading { own_permits.pages.acquire().await.ok() } else { None };
    request.extensions_mut().insert(person);
    Ok(next.run(request).await)
}

pub async fn staff_only(
    Extension(person): Extension<Person>,
    request: Request,
    next: Next,
) -> Reply<Response> {
    if person.is_staff {
        Ok(next.run(request).await)
    } else {
        refuse(request, StatusCode::FORBIDDEN, "site-staff-only")
    }
}

pub async fn students_only(
    Extension(person): Extension<Person>,
    request: Request,
    next: Next,
) -> Reply<Response> {
    if person.is_staff {
        refuse(request, StatusCode::FORBIDDEN, "site-students-only")
    } else {
        Ok(next.run(request).await)
    }
}

fn refuse(request: Request, status: StatusCode, message: &'static str) -> Reply<Response> {
    discard(request.into_body());
    Err(Problem::Plain(status, message))
}

/// Reads the rest of a refused request for a while. A sender that is cut off would never see the
/// answer.
pub fn discard(mut body: Body) {
    if !body.is_end_stream() {
        tokio::spawn(timeout(LONGEST_DISCARDING, async move {
            while let Some(Ok(_)) = body.frame().await {}
        }));
    }
}
