//! Personal links and sessions.

use axum::Extension;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{Redirect, Response};

use super::gate::with_cookie;
use super::visit::{SESSION_COOKIE, Visit};
use super::{Problem, Reply, Web};
use crate::server::blocking;
use crate::site::{Person, Site};
use crate::store::SESSION_LASTS;

/// A personal link, without the site's address.
pub fn link_path(token: &str) -> String {
    format!("/in/{token}")
}

/// It leads on at once, so that the token stays neither in the address bar nor in a later request.
pub async fn by_link(
    State(web): State<Web>,
    Extension(visit): Extension<Visit>,
    Path(token): Path<String>,
) -> Reply<Response> {
    blocking(move || {
        let person =
            web.site.accounts.person_with_link(&token)?.and_then(|key| visit.people.with_key(&key));
        start_session(
            &web.site,
            &visit,
            &person.ok_or(Problem::Plain(StatusCode::UNAUTHORIZED, "site-bad-link"))?,
            "/",
        )
    })
    .await
}

/// Signs the person in, in the place of anyone who was, and leads to `page`.
pub fn start_session(site: &Site, visit: &Visit, person: &Person, page: &str) -> Reply<Response> {
    if let Some(earlier) = &visit.session {
        site.accounts.end_session(earlier)?;
    }
    let token = site.accounts.start_session(&person.key())?;
    let mut cookie = visit.new_cookie(SESSION_COOKIE, &token, SESSION_LASTS.as_secs());
    // On a shared computer, closing the browser should end it too.
    cookie.set_max_age(None);
    Ok(with_cookie(Redirect::to(page), &cookie))
}

pub async fn sign_out(
    State(web): State<Web>,
    Extension(visit): Extension<Visit>,
) -> Reply<Response> {
    blocking(move || {
        if let Some(session) = &visit.session {
            web.site.accounts.end_session(session)?;
        }
        Ok(with_cookie(Redirect::to("/"), &visit.new_cookie(SESSION_COOKIE, "", 0)))
    })
    .await
}
