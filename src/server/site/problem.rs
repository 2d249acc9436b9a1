//! An answer other than what was asked for. Handlers return it unworded; the gate words it for the
//! visitor.

use std::sync::Arc;

use anyhow::Result;
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use axum::{Extension, Json};
use serde_json::json;

use super::visit::Visit;
use crate::model::Rejection;
use crate::report::site_page;
use crate::site::lti::Denial;
use crate::terminal::{say, warn};
use crate::text::visible_lines;

#[derive(Clone)]
pub enum Problem {
    /// With the key of its message.
    Plain(StatusCode, &'static str),
    Rejected(Rejection),
    Denied(Arc<Denial>),
    Fault(Arc<anyhow::Error>),
}

/// What the visitor can read.
#[derive(Clone, Copy)]
pub enum Form {
    Page,
    Json,
    Text,
}

impl Problem {
    pub const NOT_FOUND: Self = Self::Plain(StatusCode::NOT_FOUND, "site-not-found");

    pub fn status(&self) -> StatusCode {
        use Rejection::*;
        match self {
            Self::Plain(status, _) => *status,
            Self::Denied(_)
            | Self::Rejected(NotOpen { .. } | Closed { .. } | NoAttemptsLeft { .. }) => {
                StatusCode::FORBIDDEN
            }
            Self::Rejected(TooOften { .. } | TooManyWaiting { .. }) => {
                StatusCode::TOO_MANY_REQUESTS
            }
            Self::Rejected(QueueFull) => StatusCode::SERVICE_UNAVAILABLE,
            Self::Rejected(
                TooLarge { .. } | TooMuchInside { .. } | TooManyFiles { .. } | OverQuota { .. },
            ) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Rejected(Incomplete | NoFile) => StatusCode::BAD_REQUEST,
            Self::Rejected(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Self::Fault(_) => StatusCode::INTERNAL_SERVER_ERROR,
        }
    }

    /// Only staff learn the details of a fault, which may quote any file.
    pub fn text(&self, visit: &Visit) -> String {
        let words = visit.words();
        match self {
            Self::Plain(_, key) => words.say(key, ()),
            Self::Rejected(rejection) => {
                words.say("rejection", json!({ "what": words.describe("rejection", rejection) }))
            }
            Self::Denied(denial) => words.describe("denial", &**denial),
            Self::Fault(fault) if visit.person.as_ref().is_some_and(|person| person.is_staff) => {
                format!("{fault:#}")
            }
            Self::Fault(_) => words.say("site-fault", ()),
        }
    }

    pub fn answer(&self, visit: &Visit, form: Form) -> Response {
        if let Self::Fault(fault) = self {
            warn(&say!("request-failed", fault = visible_lines(&format!("{fault:#}"))));
        }
        let (status, text) = (self.status(), self.text(visit));
        let body = match form {
            Form::Json => Json(json!({ "error": text })).into_response(),
            Form::Page => self
                .page(visit, &text)
                .map_or(text.into_response(), |page| Html(page).into_response()),
            Form::Text => text.into_response(),
        };
        match status {
            StatusCode::UNAUTHORIZED => {
                (status, [(header::WWW_AUTHENTICATE, "Bearer")], body).into_response()
            }
            StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE => {
                (status, [(header::RETRY_AFTER, "60")], body).into_response()
            }
            _ => (status, body).into_response(),
        }
    }

    fn page(&self, visit: &Visit, text: &str) -> Result<String> {
        let heading = match self.status() {
            StatusCode::UNAUTHORIZED => "site-heading-signed_out",
            StatusCode::FORBIDDEN => "site-heading-refused",
            StatusCode::NOT_FOUND => "site-heading-not_found",
            _ => "site-heading-fault",
        };
        let view = json!({ "bar": visit.bar(None), "heading": visit.words().say(heading, ()), "text": text, "new_window": null });
        site_page("message", visit.language, view)
    }
}

impl From<anyhow::Error> for Problem {
    fn from(fault: anyhow::Error) -> Self {
        Self::Fault(fault.into())
    }
}

impl From<Rejection> for Problem {
    fn from(rejection: Rejection) -> Self {
        Self::Rejected(rejection)
    }
}

impl From<Denial> for Problem {
    fn from(denial: Denial) -> Self {
        Self::Denied(denial.into())
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status(), Extension(self)).into_response()
    }
}
