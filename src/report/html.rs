//! The student's page and the class page. Templates escape all that they are given.

use std::sync::{Arc, OnceLock};

use anyhow::Result;
use minijinja::value::{Serde, Value};
use minijinja::{Environment, HtmlEscape, UndefinedBehavior};
use serde::Serialize;

use super::source_diff::FileChange;
use crate::messages::{CODE_MARK, Words};
use crate::model::Translations;
use crate::terminal::Locale;
use crate::text::visible;

const TEMPLATES: [(&str, &str); 21] = [
    ("parts.html", include_str!("templates/parts.html")),
    ("pair.html", include_str!("templates/pair.html")),
    ("similarity.html", include_str!("templates/similarity.html")),
    ("controls.html", include_str!("templates/controls.html")),
    ("class.js", include_str!("scripts/class.js")),
    ("gradebook.html", include_str!("templates/gradebook.html")),
    ("source.html", include_str!("templates/source.html")),
    ("page.html", include_str!("templates/page.html")),
    ("part.html", include_str!("templates/part.html")),
    ("panel.html", include_str!("templates/panel.html")),
    ("student.html", include_str!("templates/student.html")),
    ("class.html", include_str!("templates/class.html")),
    ("style.css", include_str!("templates/style.css")),
    ("site/bar.html", include_str!("templates/site/bar.html")),
    ("site/parts.html", include_str!("templates/site/parts.html")),
    ("site/message.html", include_str!("templates/site/message.html")),
    ("site/course.html", include_str!("templates/site/course.html")),
    ("site/assignment.html", include_str!("templates/site/assignment.html")),
    ("site/attempt.html", include_str!("templates/site/attempt.html")),
    ("site/staff_course.html", include_str!("templates/site/staff_course.html")),
    ("site/staff_assignment.html", include_str!("templates/site/staff_assignment.html")),
];

/// The style sheet and the scripts of served pages.
pub fn asset(name: &str) -> Option<&'static str> {
    Some(match name {
        "style.css" => include_str!("templates/style.css"),
        "site.css" => include_str!("templates/site/site.css"),
        "class.js" => include_str!("scripts/class.js"),
        "site.js" => include_str!("scripts/site.js"),
        "review.js" => include_str!("scripts/review.js"),
        "decide.js" => include_str!("scripts/decide.js"),
        "drafts.js" => include_str!("scripts/drafts.js"),
        "leave.js" => include_str!("scripts/leave.js"),
        "page.js" => include_str!("scripts/page.js"),
        "held.js" => include_str!("scripts/held.js"),
        "queue.js" => include_str!("scripts/queue.js"),
        "rubric.js" => include_str!("scripts/rubric.js"),
        "stored.js" => include_str!("scripts/stored.js"),
        "keys.js" => include_str!("scripts/keys.js"),
        "lines.js" => include_str!("scripts/lines.js"),
        "outcome.js" => include_str!("scripts/outcome.js"),
        "update.js" => include_str!("scripts/update.js"),
        _ => return None,
    })
}

/// What a page needs in order to take decisions.
#[derive(Serialize)]
pub struct Controls {
    /// How many decisions it shows.
    pub decisions: usize,
    /// A fingerprint of the work that it shows.
    pub work: String,
    /// Who decides. Another name may be typed, unless there is a `bar`.
    pub by: Option<String>,
    pub bar: Option<Bar>,
    /// The group of the roster that the TA is marking.
    pub group: Option<String>,
    /// What the student has changed since decisions that are now stale.
    pub changes: Vec<FileChange>,
}

/// The top of every page of a course's site.
#[derive(Clone, Serialize)]
pub struct Bar {
    /// Absent before signing in, as is the course.
    pub person: Option<String>,
    pub course: Option<String>,
    /// The one that the page belongs to, if it is not that assignment's own page.
    pub assignment: Option<String>,
}

/// One of the templates under `site/`.
pub fn site_page(name: &str, language: Locale, view: impl Serialize) -> Result<String> {
    let words = Arc::new(Words::with_code_mark(language, &Translations::new(), CODE_MARK));
    Pages::new(&words, language)?.render(&format!("site/{name}.html"), view)
}

/// They are compiled once, since a server makes pages for every request.
fn templates() -> Result<Environment<'static>> {
    static COMPILED: OnceLock<Environment<'static>> = OnceLock::new();
    if let Some(templates) = COMPILED.get() {
        return Ok(templates.clone());
    }
    let mut templates = Environment::new();
    templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    templates.set_syntax(
        minijinja::syntax::SyntaxConfig::builder().trim_blocks(true).lstrip_blocks(true).build()?,
    );
    for (name, source) in TEMPLATES {
        templates.add_template(name, source)?;
    }
    Ok(COMPILED.get_or_init(|| templates).clone())
}

pub struct Pages(Environment<'static>);

impl Pages {
    pub fn new(words: &Arc<Words>, language: Locale) -> Result<Self> {
        let mut templates = templates()?;
        let (for_say, for_describe) = (Arc::clone(words), Arc::clone(words));
        templates
            .add_function("say", move |key: &str, values: Option<Value>| for_say.say(key, values));
        templates.add_function("describe", move |family: &str, value: Value| {
            for_describe.describe(family, value)
        });
        templates.add_global("language", Value::from(Serde(language)));
        templates.add_filter("visible", |text: &str| visible(text.as_bytes()));
        templates.add_filter("prose", prose);
        Ok(Self(templates))
    }

    pub fn render(&self, page: &str, view: impl Serialize) -> Result<String> {
        Ok(self.0.get_template(page)?.render(Serde(view))?.replace(CODE_MARK, "`"))
    }
}

/// Escapes a message, and sets its code as such.
fn prose(text: &str) -> Value {
    let piece = |(index, piece): (usize, &str)| match (index % 2, HtmlEscape(piece)) {
        (0, text) => text.to_string(),
        (_, code) => format!("<code>{code}</code>"),
    };
    Value::from_safe_string(text.split(CODE_MARK).enumerate().map(piece).collect())
}
