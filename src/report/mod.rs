//! Puts records into words: for the terminal, as pages, as text, as JSON and as sheets.

mod annotation;
mod decision;
mod digest;
pub mod export;
mod gradebook;
mod hand_in;
mod highlight;
mod hints;
mod html;
mod json;
mod listing;
mod location;
mod mapping;
mod plain;
mod sheet;
mod similarity;
mod source_copy;
mod source_diff;
mod student_copy;
mod summary;
mod terminal;
mod view;
mod viewer;

use std::collections::{BTreeMap, BTreeSet};
use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use serde_json::json;

use crate::terminal::Locale;

pub use digest::Digest;
pub use gradebook::gradebook_files;
pub use html::{Bar, Controls, asset, site_page};
pub use sheet::as_text;
pub use similarity::SimilarityReport;
pub use source_diff::FileChange;
pub use student_copy::StudentCopy;
pub use summary::Summary;

use crate::messages::{CODE_MARK, Words};
use crate::model::{
    Annotation, Caveat, Compilation, Deadline, Decision, Decisions, Entry, Files, Finding, Grade,
    Ignored, MarkChange, Notice, Points, Record, Refusal, Setting, SourceText, Submission,
    Translations,
};
use html::Pages;
use view::{Audience, StudentView};
use viewer::Viewer;

/// The most decisions about single students that a page lists. `grader decide list` shows all.
const MOST_DECISIONS_LISTED: usize = 200;

/// In the terminal's language, which may differ from the reports'.
pub fn notice_for_terminal(notice: &Notice) -> String {
    Words::new(crate::terminal::language(), &Translations::new()).notice(notice)
}

/// With its place, for a program that is run at the terminal.
pub fn annotation_in(language: Locale, source: SourceText, annotation: Annotation) -> String {
    let built = Compilation {
        sources: vec![source],
        annotations: vec![annotation],
        ..Compilation::default()
    };
    let placed =
        annotation::placed(&Words::new(language, &Translations::new()), &built, Points::ZERO);
    placed.into_iter().map(|(_, said)| said.to_string()).collect()
}

pub struct Reporter {
    pub setting: Setting,
    pub decisions: Decisions,
    words: Words,
    page_words: Arc<Words>,
    pages: Pages,
}

impl Reporter {
    pub fn new(setting: Setting, decisions: Decisions) -> Result<Self> {
        let words = Words::new(setting.language, &setting.translations);
        let page_words =
            Arc::new(Words::with_code_mark(setting.language, &setting.translations, CODE_MARK));
        Ok(Self {
            pages: Pages::new(&page_words, setting.language)?,
            setting,
            decisions,
            words,
            page_words,
        })
    }

    fn viewer<'a>(&'a self, audience: Audience<'a>) -> Viewer<'a> {
        Viewer { words: &self.words, setting: &self.setting, decisions: &self.decisions, audience }
    }

    pub fn notice(&self, notice: &Notice) -> String {
        self.words.notice(notice)
    }

    pub fn finding(&self, finding: &Finding) -> String {
        self.words.finding(finding)
    }

    pub fn refusal(&self, refusal: &Refusal) -> String {
        self.words.describe("refusal", refusal)
    }

    pub fn caveats(&self, caveats: &[Caveat]) -> Vec<String> {
        let say = |caveat: &Caveat| match caveat {
            Caveat::Revived { decision } => {
                let what = self.decisions.find(decision).map(|entry| self.decision(entry));
                self.words.say("caveat-revived", json!({ "what": what }))
            }
            _ => self.words.describe("caveat", caveat),
        };
        caveats.iter().map(say).collect()
    }

    pub fn decision(&self, entry: &Entry) -> String {
        decision::entry(&self.words, &self.decisions, entry).line()
    }

    pub fn new_score(&self, grade: &Grade) -> String {
        let score = self.words.score(grade.score, grade.max_score, grade.pending);
        self.words.say("new-score", json!({ "id": grade.id, "what": score }))
    }

    /// A message that has no blanks.
    pub fn say(&self, key: &str) -> String {
        self.words.say(key, ())
    }

    /// The contents of the student's folder, which will be at `folder`.
    pub fn student_files(&self, record: &Record, grade: &Grade, folder: &Path) -> Result<Files> {
        let view = self.viewer(Audience::Staff(folder)).student(record, grade);
        let mut files = Files::from([
            ("report.txt".to_owned(), plain::student(&self.words, &view).into_bytes()),
            ("report.html".to_owned(), self.staff_page(record, grade, folder, None)?.into_bytes()),
            (
                "report.json".to_owned(),
                json::student(&self.words, &self.setting.assignment, &view, "staff")?,
            ),
        ]);
        files.extend(source_copy::files(record));
        Ok(files)
    }

    /// `folder` is the student's, among the results.
    pub fn staff_text(&self, record: &Record, grade: &Grade, folder: &Path) -> String {
        plain::student(&self.words, &self.viewer(Audience::Staff(folder)).student(record, grade))
    }

    pub fn staff_page(
        &self,
        record: &Record,
        grade: &Grade,
        folder: &Path,
        controls: Option<Controls>,
    ) -> Result<String> {
        self.page(Audience::Staff(folder), record, grade, controls)
    }

    /// For one who has just run the cases. With `only_case`, the others are counted but not shown.
    pub fn author_text(&self, record: &Record, grade: &Grade, only_case: Option<&str>) -> String {
        let mut view = self.viewer(Audience::Author).student(record, grade);
        for exercise in &mut view.exercises {
            exercise.cases.retain(|case| only_case.is_none_or(|name| case.grade.name == name));
        }
        plain::student(&self.words, &view)
    }

    pub fn student_copy(&self, record: &Record, grade: &Grade) -> StudentCopy {
        StudentCopy::new(record, grade, self.setting.students_see)
    }

    fn copy_view<'c>(&self, copy: &'c StudentCopy) -> StudentView<'c> {
        let (record, grade) = copy.parts();
        self.viewer(Audience::Student).student(record, grade)
    }

    pub fn copy_text(&self, copy: &StudentCopy) -> String {
        plain::student(&self.words, &self.copy_view(copy))
    }

    pub fn copy_page(&self, copy: &StudentCopy) -> Result<String> {
        let (record, grade) = copy.parts();
        self.page(Audience::Student, record, grade, None)
    }

    /// The same as a part of a page of the site, which has the heading and the score.
    pub fn copy_part(&self, copy: &StudentCopy) -> Result<String> {
        let (record, grade) = copy.parts();
        let view = Viewer { words: &self.page_words, ..self.viewer(Audience::Student) }
            .student(record, grade);
        self.render(view.without_commands(), None, PageKind::Part)
    }

    /// With the fields of `report.json`.
    pub fn copy_json(&self, copy: &StudentCopy) -> Result<serde_json::Value> {
        let view = self.copy_view(copy).without_commands();
        Ok(serde_json::from_slice(&json::student(
            &self.words,
            &self.setting.assignment,
            &view,
            "student",
        )?)?)
    }

    fn page(
        &self,
        audience: Audience,
        record: &Record,
        grade: &Grade,
        controls: Option<Controls>,
    ) -> Result<String> {
        let view =
            Viewer { words: &self.page_words, ..self.viewer(audience) }.student(record, grade);
        self.render(
            view,
            controls,
            if audience == Audience::Student { PageKind::Copy } else { PageKind::Staff },
        )
    }

    fn render(
        &self,
        view: StudentView,
        controls: Option<Controls>,
        kind: PageKind,
    ) -> Result<String> {
        let listings = view
            .exercises
            .iter()
            .map(|exercise| listing::listings(&self.page_words, exercise))
            .collect();
        self.pages.render(
            "student.html",
            &PageOf { view, controls, extra: StudentPage { listings, kind } },
        )
    }

    /// What `--locate` found, in all exercises or in `only` one.
    pub fn locations(&self, record: &Record, grade: &Grade, only: Option<&str>) -> String {
        let mut view = self.viewer(Audience::Author).student(record, grade);
        view.exercises.retain(|exercise| only.is_none_or(|name| name == exercise.grade.name));
        plain::locations(&self.words, &view)
    }

    pub fn digest(&self, record: &Record, grade: Grade) -> Digest {
        let exercises = record.exercises.iter().zip(&grade.exercises);
        Digest {
            failures: exercises
                .map(|(record, grade)| digest::failure(&self.page_words, record, grade))
                .collect(),
            questions: digest::questions(&self.words, &self.decisions, record, &grade),
            notices: record.notices.clone(),
            rubrics: record.exercises.iter().map(|exercise| exercise.rubric.clone()).collect(),
            grade,
        }
    }

    pub fn class_page(
        &self,
        summary: &Summary,
        has_similarity: bool,
        controls: Option<Controls>,
    ) -> Result<String> {
        let flags = summary.flags(&self.decisions);
        let listed = |wanted: &dyn Fn(&Entry) -> bool, most: usize| {
            Vec::from_iter(
                decision::entries(&self.words, &self.decisions, &flags, wanted).take(most),
            )
        };
        let is_general = |entry: &Entry| {
            matches!(
                entry.decision,
                Decision::Answer { .. } | Decision::Waiver { .. } | Decision::Release {}
            )
        };
        let is_flagged = |entry: &Entry| flags.contains_key(&entry.id);
        let mut decisions = listed(&|entry| is_general(entry) && !is_flagged(entry), usize::MAX);
        decisions.extend(listed(
            &|entry| !is_general(entry) && !is_flagged(entry),
            MOST_DECISIONS_LISTED,
        ));
        // Worded once, not for each of a large table's cells.
        let statuses = BTreeSet::from_iter(
            summary.students.iter().flat_map(|it| &it.exercises).map(|it| it.status),
        );
        let statuses = BTreeMap::from_iter(
            statuses.into_iter().map(|it| (it, self.words.describe("status", it))),
        );
        let extra = json!({
            "statuses": statuses,
            "has_similarity": has_similarity,
            "title": self.words.translate(&self.setting.title),
            "notices": summary.notices.iter().map(|notice| self.page_words.notice(notice)).collect::<Vec<_>>(),
            "open": summary.open_questions().collect::<Vec<_>>(),
            "flagged": listed(&is_flagged, usize::MAX),
            "unlisted": self.decisions.entries().filter(|(entry, _)| !is_flagged(entry)).count() - decisions.len(),
            "decisions": decisions,
        });
        self.pages.render("class.html", &PageOf { view: summary, controls, extra })
    }

    pub fn sheet(&self, summary: &Summary) -> Result<Vec<u8>> {
        sheet::grades(&summary.students)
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

    pub fn left_to_do(&self, summary: &Summary) -> Vec<String> {
        terminal::left_to_do(summary, &self.decisions)
    }

    pub fn changes(&self, changes: &[MarkChange]) -> String {
        terminal::changes(&self.words, changes)
    }

    pub fn decision_list(&self, summary: &Summary) -> String {
        terminal::decisions(&self.words, summary, &self.decisions)
    }
}

#[derive(serde::Serialize)]
struct PageOf<V, E> {
    #[serde(flatten)]
    view: V,
    controls: Option<Controls>,
    extra: E,
}

#[derive(serde::Serialize)]
struct StudentPage {
    /// For each exercise.
    listings: Vec<Vec<listing::Listing>>,
    kind: PageKind,
}

#[derive(serde::Serialize)]
#[serde(rename_all = "snake_case")]
enum PageKind {
    Staff,
    /// A student's, as a file of its own.
    Copy,
    /// A student's, inside a page of the site.
    Part,
}
