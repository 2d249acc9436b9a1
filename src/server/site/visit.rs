//! Who sent a request, and in which language they read.

use std::net::SocketAddr;
use std::sync::Arc;

use anyhow::Result;
use axum::http::{HeaderMap, HeaderValue, header};
use cookie::{Cookie, SameSite};

use crate::messages::Words;
use crate::model::Translations;
use crate::report::Bar;
use crate::server::{header_text, local_origin};
use crate::site::{People, Person, Site};
use crate::terminal::Locale;

pub const SESSION_COOKIE: &str = "session";
pub const LANGUAGE_COOKIE: &str = "lang";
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

impl Visit {
    /// `None` if the site does not serve a request that came in this way.
    pub fn new(
        site: &Site,
        headers: &HeaderMap,
        peer: SocketAddr,
        chosen: Option<Locale>,
    ) -> Result<Option<Self>> {
        let people = site.people()?;
        let Some(origin) = own_origin(people.course.url.as_deref(), headers, peer) else {
            return Ok(None);
        };
        let mut visit =
            Self { people, origin, person: None, session: None, language: Locale::default() };
        let bearer =
            header_text(headers, header::AUTHORIZATION).and_then(|value| value.split_once(' '));
        let key = match bearer.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")) {
            Some((_, token)) => site.accounts.person_with_link(token.trim())?,
            None => {
                visit.session = visit.cookie(headers, SESSION_COOKIE);
                visit
                    .session
                    .as_ref()
                    .map(|token| site.accounts.person_in_session(token))
                    .transpose()?
                    .flatten()
            }
        };
        visit.person = key.and_then(|key| visit.people.with_key(&key));
        let remembered = visit.cookie(headers, LANGUAGE_COOKIE).as_deref().and_then(language_named);
        let of_browser = header_text(headers, header::ACCEPT_LANGUAGE).and_then(language_named);
        visit.language = chosen
            .or(remembered)
            .or(visit.people.course.language)
            .or(of_browser)
            .unwrap_or_default();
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
        let (name, lines) = (
            self.cookie_name(name),
            headers.get_all(header::COOKIE).iter().flat_map(HeaderValue::to_str),
        );
        let found =
            lines.flat_map(Cookie::split_parse).flatten().find(|cookie| cookie.name() == name)?;
        Some(found.value().to_owned())
    }

    /// One that lasts 0 seconds is removed.
    pub fn new_cookie(&self, name: &str, value: &str, seconds: i64) -> Cookie<'static> {
        let cookie =
            Cookie::build((self.cookie_name(name), value.to_owned())).path("/").http_only(true);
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
        let shown = |person: &Person| {
            person.name.as_ref().map_or(person.id.clone(), |name| format!("{name} ({})", person.id))
        };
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
