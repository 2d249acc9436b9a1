//! The addresses that a learning platform is told of. `site::lti` has the protocol.

use axum::extract::State;
use axum::http::{HeaderMap, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::{Extension, Form, Json};
use cookie::SameSite;
use serde::Deserialize;
use serde_json::json;

use super::gate::with_cookie;
use super::sign_in::start_session;
use super::visit::Visit;
use super::{Reply, Web};
use crate::report::site_page;
use crate::server::{blocking, encoded, header_text};
use crate::site::lti::{Denial, Login};
use crate::store::random_token;

const STATE_COOKIE: &str = "launch";
const STATE_LASTS: i64 = 600;
/// The one page that may be shown in a frame. It can do nothing but open a window.
const FRAME_POLICY: &str =
    "default-src 'none'; style-src 'self'; script-src 'self'; form-action 'none'; base-uri 'none'";

#[derive(Deserialize)]
pub struct Launch {
    id_token: Option<String>,
    state: Option<String>,
    /// In the place of a token, if the platform refuses.
    error: Option<String>,
}

pub async fn login(
    Extension(visit): Extension<Visit>,
    headers: HeaderMap,
    Form(login): Form<Login>,
) -> Reply<Response> {
    let state = random_token()?;
    let platform_url =
        login.next_url(&visit.people, &format!("{}/lti/launch", visit.origin), &state)?;
    // Browsers drop cookies in a frame of another site.
    if matches!(
        header_text(&headers, "sec-fetch-dest"),
        Some("iframe" | "frame" | "object" | "embed")
    ) {
        let query = serde_urlencoded::to_string(&login).map_err(anyhow::Error::from)?;
        let view = json!({
            "bar": Visit { person: None, ..visit.clone() }.bar(None),
            "heading": visit.people.course.title,
            "text": visit.words().say("site-in-frame", ()),
            "new_window": format!("/lti/login?{query}"),
        });
        let page = Html(site_page("message", visit.language, view)?);
        return Ok(([(header::CONTENT_SECURITY_POLICY, FRAME_POLICY)], page).into_response());
    }
    // It has to come back with a form that the platform posts. Browsers take `None` only over
    // https.
    let mut cookie = visit.new_cookie(STATE_COOKIE, &state, STATE_LASTS);
    cookie.set_same_site(visit.is_https().then_some(SameSite::None));
    Ok(with_cookie(Redirect::to(&platform_url), &cookie))
}

pub async fn launch(
    State(web): State<Web>,
    Extension(visit): Extension<Visit>,
    headers: HeaderMap,
    Form(form): Form<Launch>,
) -> Reply<Response> {
    let token = form
        .id_token
        .ok_or_else(|| Denial::Invalid { reason: form.error.unwrap_or("no token".to_owned()) })?;
    let state = visit.cookie(&headers, STATE_COOKIE).filter(|own| Some(own) == form.state.as_ref());
    let state = state.ok_or_else(|| Denial::Invalid {
        reason: "it was not started in this browser".to_owned(),
    })?;
    blocking(move || {
        let launch = web.site.launch(&token, &state)??;
        let page = launch
            .assignment
            .map_or("/".to_owned(), |name| format!("/assignments/{}", encoded(&name)));
        let response = start_session(&web.site, &visit, &launch.person, &page)?;
        Ok(with_cookie(response, &visit.new_cookie(STATE_COOKIE, "", 0)))
    })
    .await
}

pub async fn key_set(State(web): State<Web>) -> Reply<Response> {
    blocking(move || Ok(Json(web.site.key_set()?).into_response())).await
}

pub async fn public_key(State(web): State<Web>) -> Reply<String> {
    blocking(move || Ok(web.site.public_key()?)).await
}
