//! Checks the keys of `assignment.toml`, and makes an assignment of them.

use std::path::Path;

use anyhow::Result;
use encoding_rs::{Encoding, UTF_8};
use indexmap::IndexMap;
use serde::Deserialize;
use toml::{Spanned, Value};

use super::cases::Need;
use super::document::Document;
use super::exercise::ExerciseReader;
use super::files::MANIFEST;
use super::keys::Manifest;
use super::{course, policy, site};
use crate::model::{Assignment, Deadline, Exercise};
use crate::terminal::say;

const FORMAT: u32 = 1;

pub fn read(folder: &Path, need: Need) -> Result<Assignment> {
    let document = Document::read(&folder.join(MANIFEST))?;
    let manifest: Manifest =
        document.parse().map_err(|error| key_among_facts(&document).unwrap_or(error))?;
    document.check_format(manifest.format, FORMAT)?;
    let reader = ExerciseReader {
        document: &document,
        folder,
        need,
        allow_old_habits: manifest.allow_old_habits.unwrap_or(true),
        encoding: manifest.encoding.map(|name| encoding(&document, &name)).transpose()?,
    };
    let mut exercises: Vec<Exercise> = Vec::new();
    for entry in document.require(
        manifest.exercise,
        |entries| !entries.is_empty(),
        &say!("manifest-no-exercise"),
    )? {
        let repeated = exercises.iter().any(|earlier| earlier.name == *entry.name.get_ref());
        document.refuse(repeated.then_some(&entry.name), &say!("manifest-exercise-twice"))?;
        exercises.push(reader.exercise(entry)?);
    }
    let has_id = |subject: &String| subject.matches("{id}").count() == 1;
    let subject = manifest
        .subject
        .map(|subject| document.require(subject, has_id, &say!("manifest-subject-id")))
        .transpose()?;
    let course = course::course_of(folder)?;
    let deadline = manifest
        .deadline
        .map(|entry| policy::deadline(&document, entry, course.as_ref()))
        .transpose()?;
    let upload_rules =
        site::upload_rules(&document, manifest.site, deadline.as_ref(), course.as_ref())?;
    // Extensions need a deadline to move.
    let deadline = deadline.or_else(|| {
        let (due, zone) = (upload_rules.closes?, upload_rules.zone.clone()?);
        Some(Deadline { due, zone, penalties: Vec::new(), trusts_commit_times: true })
    });
    let folder = folder.canonicalize()?;
    let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Assignment {
        fingerprint: String::new(),
        name,
        translations: manifest.translations,
        title: manifest.title,
        language: manifest.lang,
        students_see: manifest.students_see,
        folder: Some(folder),
        subject,
        deadline,
        course,
        counts: manifest.counts,
        upload_rules,
        exercises,
    })
}

/// TOML takes a line that is added to the end of an exercise for one of its facts.
fn key_among_facts(document: &Document) -> Option<anyhow::Error> {
    #[derive(Deserialize)]
    struct Exercises {
        exercise: Vec<Facts>,
    }
    #[derive(Deserialize)]
    struct Facts {
        #[serde(default)]
        facts: IndexMap<Spanned<String>, Value>,
    }
    let facts = document
        .parse::<Exercises>()
        .ok()?
        .exercise
        .into_iter()
        .flat_map(|exercise| exercise.facts);
    let (key, _) = facts.into_iter().find(|(_, value)| !value.is_table())?;
    let problem = &say!("manifest-fact-form");
    Some(document.mistake(key.span(), problem))
}

fn encoding(document: &Document, name: &Spanned<String>) -> Result<&'static Encoding> {
    let label = name.get_ref().replace([' ', '_'], "-");
    let found = [label.replace('-', ""), label]
        .iter()
        .find_map(|label| Encoding::for_label(label.as_bytes()));
    let problem = &say!("manifest-encoding");
    found
        .filter(|found| found.output_encoding() != UTF_8)
        .ok_or_else(|| document.mistake(name.span(), problem))
}
