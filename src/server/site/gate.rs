//! What every request goes through: how it came, who sent it, and whether that person may go on.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::Result;
use axum::Extension;
use axum::extract::{ConnectInfo, Query, Request, State};
use axum::http::{HeaderMap, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use cookie::{Cookie, SameSite};
use serde::Deserialize;

use super::problem::{Form, Problem};
use super::upload::discard;
use super::{Reply, Web};
use crate::messages::Words;
use crate::model::Translations;
use crate::report::Bar;
use crate::server::{blocking, header_text, local_origin};
use crate::site::{People, Person, Site};
use crate::terminal::{Locale, say, warn};

pub const SESSION_COOKIE: &str = "session";
const LANGUAGE_COOKIE: &str = "lang";
const FORWARDING_HEADERS: [&str; 5] =
    ["forwarded", "x-forwarded-for", "x-forwarded-proto", "x-forwarded-host", "x-real-ip"];

/// What is known of a request's sender.
#[derive(Clone)]
pub struct Visit {
    pub people: Arc<People>,
    /// Such as `https://prog1.example.org`.
    pub origin: String,
    pub person: Option<Person>,
    /// The token in the cookie, if that is what signed the person in.
    pub session: Option<String>,
    pub language: Locale,
}

#[derive(Deserialize)]
struct LanguageChoice {
    lang: Option<Locale>,
}

impl Visit {
    fn new(site: &Site, headers: &HeaderMap, peer: SocketAddr, chosen: Option<Locale>) -> Result<Option<Self>> {
        let people = site.people()?;
        let Some(origin) = own_origin(people.course.url.as_deref(), headers, peer) else { return Ok(None) };
        let mut visit = Self { people, origin, person: None, session: None, language: Locale::default() };
        let bearer = header_text(headers, header::AUTHORIZATION).and_then(|value| value.split_once(' '));
        let key = match bearer.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) {
            Some((_, token)) => site.accounts.person_with_link(token.trim())?,
            None => {
                visit.session = visit.cookie(headers, SESSION_COOKIE);
                visit.session.as_ref().map(|token| site.accounts.person_in_session(token)).transpose()?.flatten()
            }
        };
        visit.person = key.and_then(|key| visit.people.with_key(&key));
        let remembered = visit.cookie(headers, LANGUAGE_COOKIE).as_deref().and_then(language_named);
        let of_browser = header_text(headers, header::ACCEPT_LANGUAGE).and_then(language_named);
        visit.language = chosen.or(remembered).or(visit.people.course.language).or(of_browser).unwrap_or_default();
        Ok(Some(visit))
    }

    pub fn is_https(&self) -> bool {
        self.origin.starts_with("https:")
    }

    /// With this prefix, no other site of the same domain can set it.
    fn cookie_name(&self, name: &str) -> String {
        if self.is_https() { format!("__Host-{name}") } else { format!("grader-{name}") }
    }

    pub fn cookie(&self, headers: &HeaderMap, name: &str) -> Option<String> {
        let (name, lines) =
            (self.cookie_name(name), headers.get_all(header::COOKIE).iter().flat_map(HeaderValue::to_str));
        let found = lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == name)?;
        Some(found.value().to_owned())
    }

    /// One that lasts 0 seconds is removed.
    pub fn new_cookie(&self, name: &str, value: &str, seconds: i64) -> Cookie<'static> {
        let cookie = Cookie::build((self.cookie_name(name), value.to_owned())).path("/").http_only(true);
        cookie
            .secure(self.is_https())
            .same_site(SameSite::Lax)
            .max_age(cookie::time::Duration::seconds(seconds))
            .build()
    }

    pub fn words(&self) -> Words {
        Words::new(self.language, &Translations::new())
    }

    pub fn bar(&self, assignment: Option<&str>) -> Bar {
        let shown =
            |person: &Person| person.name.as_ref().map_or(person.id.clone(), |name| format!("{name} ({})", person.id));
        Bar {
            person: self.person.as_ref().map(shown),
            course: self.person.is_some().then(|| self.people.course.title.clone()),
            assignment: assignment.map(String::from),
        }
    }
}

/// From a code such as `el`, or a list such as `el-GR,en;q=0.8`.
fn language_named(code: &str) -> Option<Locale> {
    serde_json::from_value(code.get(..2)?.into()).ok()
}

/// `None` if the request came from another machine, and not as https.
fn own_origin(url: Option<&str>, headers: &HeaderMap, peer: SocketAddr) -> Option<String> {
    if header_text(headers, "x-forwarded-proto") == Some("https") {
        return url.filter(|url| url.starts_with("https:")).map(String::from);
    }
    let is_forwarded = FORWARDING_HEADERS.iter().any(|name| headers.contains_key(*name));
    local_origin(headers).filter(|_| peer.ip().to_canonical().is_loopback() && !is_forwarded)
}

pub async fn admit(
    State(web): State<Web>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let chosen = Query::<LanguageChoice>::try_from_uri(request.uri()).ok().and_then(|query| query.lang);
    let headers = request.headers().clone();
    let visit = match blocking::<_, anyhow::Error>(move || Visit::new(&web.site, &headers, peer, chosen)).await {
        Ok(Some(visit)) => visit,
        Ok(None) => return (StatusCode::FORBIDDEN, say!("site-only-https")).into_response(),
        Err(fault) => {
            warn(&say!("request-failed", fault = format!("{fault:#}")));
            return (StatusCode::INTERNAL_SERVER_ERROR, say!("site-no-accounts")).into_response();
        }
    };
    let form = if request.uri().path().starts_with("/api/") {
        Form::Json
    } else if header_text(request.headers(), header::ACCEPT).is_some_and(|kinds| kinds.contains("text/html")) {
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
        let code = if language == Locale::El { "el" } else { "en" };
        response = with_cookie(response, &visit.new_cookie(LANGUAGE_COOKIE, code, YEAR));
    }
    if visit.is_https() {
        response.headers_mut().insert(header::STRICT_TRANSPORT_SECURITY, HeaderValue::from_static("max-age=15552000"));
    }
    response
}

pub fn with_cookie(response: impl IntoResponse, cookie: &Cookie) -> Response {
    (axum::response::AppendHeaders([(header::SET_COOKIE, cookie.to_string())]), response).into_response()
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
    if !is_reading && visit.session.is_some() && header_text(request.headers(), header::ORIGIN) != Some(&visit.origin) {
        return refuse(request, StatusCode::FORBIDDEN, "site-cross-site");
    }
    let own_turns = web.turns.of(&person);
    let _turn = if is_reading { own_turns.pages.acquire().await.ok() } else { None };
    request.extensions_mut().insert(person);
    Ok(next.run(request).await)
}

pub async fn staff_only(Extension(person): Extension<Person>, request: Request, next: Next) -> Reply<Response> {
    if person.is_staff {
        Ok(next.run(request).await)
    } else {
        refuse(request, StatusCode::FORBIDDEN, "site-staff-only")
    }
}

pub async fn students_only(Extension(person): Extension<Person>, request: Request, next: Next) -> Reply<Response> {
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
