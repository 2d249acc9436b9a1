//! Puts records into words: for the terminal, as pages, as text, as JSON and as sheets.

mod annotation;
pub mod export;
mod highlight;
mod html;
mod json;
mod listing;
mod mapping;
mod plain;
mod sheet;
mod source_copy;
mod summary;
mod terminal;
mod view;
mod words;

use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use serde_json::json;

pub use summary::{Digest, Summary};
pub use view::Audience;

use crate::model::{
    Deadline, Decision, Decisions, Files, Grade, Ignored, Locale, Notice, Record, Setting, Submission, Translations,
};
use html::Pages;
use view::{StudentView, Viewer};
use words::Words;

/// For commands that speak to the instructor in English alone.
pub fn notice_in_english(notice: &Notice) -> String {
    Words::new(Locale::En, &Translations::new()).notice(notice)
}

pub struct Reporter {
    pub setting: Setting,
    pub decisions: Decisions,
    words: Arc<Words>,
    pages: Pages,
}

impl Reporter {
    pub fn new(setting: Setting, decisions: Decisions) -> Result<Self> {
        let words = Arc::new(Words::new(setting.language, &setting.translations));
        Ok(Self { pages: Pages::new(&words, setting.language)?, setting, decisions, words })
    }

    fn viewer<'a>(&'a self, audience: Audience<'a>) -> Viewer<'a> {
        Viewer { words: &self.words, setting: &self.setting, decisions: &self.decisions, audience }
    }

    pub fn notice(&self, notice: &Notice) -> String {
        self.words.notice(notice)
    }

    /// The contents of the student's folder, which will be at `folder`.
    pub fn student_files(&self, record: &Record, grade: &Grade, folder: &Path) -> Result<Files> {
        let view = self.viewer(Audience::Staff(folder)).student(record, grade);
        let mut files = Files::from([
            ("report.txt".to_owned(), plain::student(&self.words, &view).into_bytes()),
            ("report.html".to_owned(), self.page_of(&view, false)?.into_bytes()),
            ("report.json".to_owned(), json::student(&self.words, &self.setting.assignment, &view)?),
        ]);
        files.extend(source_copy::files(record));
        Ok(files)
    }

    /// With `only_case`, the other cases are counted but not shown.
    pub fn student_text(&self, record: &Record, grade: &Grade, audience: Audience, only_case: Option<&str>) -> String {
        let mut view = self.viewer(audience).student(record, grade);
        for exercise in &mut view.exercises {
            exercise.cases.retain(|case| only_case.is_none_or(|name| case.grade.name == name));
        }
        plain::student(&self.words, &view)
    }

    pub fn student_page(&self, record: &Record, grade: &Grade, audience: Audience, controls: bool) -> Result<String> {
        self.page_of(&self.viewer(audience).student(record, grade), controls)
    }

    fn page_of(&self, view: &StudentView, controls: bool) -> Result<String> {
        let listings: Vec<_> =
            view.exercises.iter().map(|exercise| listing::listings(&self.words, exercise.record)).collect();
        self.pages.render("student.html", &PageOf { view, controls, extra: listings })
    }

    pub fn digest(&self, record: &Record, grade: Grade) -> Digest {
        self.viewer(Audience::Author).digest(record, grade)
    }

    pub fn class_page(&self, summary: &Summary, controls: bool) -> Result<String> {
        let stale = summary.stale_decisions(&self.decisions);
        let decision = |entry: &crate::model::Entry| {
            let students = if let Decision::Comment { students, .. } = &entry.decision {
                students.join(", ")
            } else {
                String::new()
            };
            let is_stale = stale.contains(&entry.id);
            json!({ "id": entry.id, "text": self.words.describe("decision", &entry.decision), "students": students, "stale": is_stale })
        };
        let extra = json!({
            "title": self.words.translate(&self.setting.title),
            "notices": summary.notices.iter().map(|notice| self.words.notice(notice)).collect::<Vec<_>>(),
            "open": summary.open_questions().collect::<Vec<_>>(),
            "decisions": self.decisions.entries().iter().rev().map(decision).collect::<Vec<_>>(),
        });
        self.pages.render("class.html", &PageOf { view: summary, controls, extra })
    }

    pub fn class_files(&self, summary: &Summary) -> Result<Files> {
        Ok(Files::from([
            ("index.html".to_owned(), self.class_page(summary, false)?.into_bytes()),
            ("grades.csv".to_owned(), sheet::grades(&summary.students)?),
        ]))
    }

    /// `results.json`, which has a line or more for every test of every student.
    pub fn write_results(&self, summary: &Summary, file: impl Write) -> Result<()> {
        Ok(json::results(&self.words, &self.setting.assignment, summary, file)?)
    }

    pub fn mapping(
        &self,
        submissions: &[Submission],
        deadline: Option<&Deadline>,
        notices: &[Notice],
        ignored: &[Ignored],
    ) -> String {
        mapping::mapping(&self.words, submissions, deadline, notices, ignored)
    }

    pub fn class_summary(&self, summary: &Summary) -> String {
        terminal::summary(&self.words, summary, &self.decisions)
    }

    pub fn decision_list(&self, summary: &Summary) -> String {
        terminal::decisions(&self.words, summary, &self.decisions)
    }
}

#[derive(serde::Serialize)]
struct PageOf<V, E> {
    #[serde(flatten)]
    view: V,
    /// Whether the page is served by `grader review`, and so can take decisions.
    controls: bool,
    extra: E,
}
