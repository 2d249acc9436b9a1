//! Finds the assignment of stored results, and tells it from other assignments.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::assignment::MANIFEST;
use crate::model::{Assignment, Class, ExerciseOutline};
use crate::store::Results;
use crate::terminal::say;

/// Where the assignment of these results is. For a built-in one, that is its name.
pub fn assignment_of(results: &Results, class: &Class) -> PathBuf {
    folder_of(results, class).unwrap_or_else(|| class.setting.assignment_location().to_owned())
}

/// `None` if it is built in, or no longer there.
pub fn folder_of(results: &Results, class: &Class) -> Option<PathBuf> {
    let absolute = class.setting.assignment_folder();
    // After a copy of the whole course, the assignment beside the results is the one that is meant.
    let nearby = class.way_to_assignment.as_ref().map(|way| results.folder().join(way));
    let is_there = |folder: &PathBuf| folder.join(MANIFEST).is_file();
    nearby.into_iter().chain(absolute.map(Path::to_owned)).find(is_there)?.canonicalize().ok()
}

/// What tells one assignment from another.
pub struct Identity<'a> {
    name: &'a str,
    title: &'a str,
    /// It changes with every edit.
    fingerprint: &'a str,
    folder: Option<&'a Path>,
    exercises: Vec<ExerciseOutline>,
}

impl<'a> Identity<'a> {
    pub fn of(assignment: &'a Assignment) -> Self {
        let Assignment { name, title, fingerprint, folder, exercises, .. } = assignment;
        let exercises = exercises.iter().map(ExerciseOutline::of).collect();
        Self { name, title, fingerprint, folder: folder.as_deref(), exercises }
    }

    /// The identity of results which were graded elsewhere.
    pub fn of_class(class: &'a Class) -> Self {
        let Class { setting, provenance, exercises, .. } = class;
        let (name, title, fingerprint) =
            (&setting.assignment, &setting.title, &provenance.assignment);
        let folder = setting.assignment_folder();
        Self { name, title, fingerprint, folder, exercises: exercises.clone() }
    }

    /// Fails unless the results are of this assignment, which may have been edited, moved or
    /// renamed.
    ///
    /// `takes_its_place` is set where the user has said that this folder replaces the one on
    /// record.
    pub fn ensure_owns(&self, results: &Results, takes_its_place: bool) -> Result<()> {
        let class = results.class()?;
        let (stored, folder) = (Identity::of_class(&class), folder_of(results, &class));
        // A fingerprint starts with the folder's name.
        let has_same_files =
            self.fingerprint.rsplit(' ').next() == stored.fingerprint.rsplit(' ').next();
        let has_same_title = self.title == stored.title;
        let is_related =
            |own: &ExerciseOutline| stored.exercises.iter().any(|other| own.likeness(other) > 0);
        let shares_an_exercise = self.exercises.iter().any(is_related);
        let is_in_same_place =
            self.folder.is_some() && [folder.as_deref(), stored.folder].contains(&self.folder);

        let shown = results.folder().display();
        let is_alike = if is_in_same_place {
            has_same_title || shares_an_exercise
        } else {
            has_same_title && shares_an_exercise
        };
        ensure!(
            has_same_files || is_alike,
            say!(
                "results-of-other-assignment",
                path = shown,
                stored = stored.name,
                title = stored.title
            )
        );
        // An exam and its resit may have one title and one name, but they are two folders.
        if !(has_same_files || is_in_same_place || takes_its_place)
            && let Some(other) = folder
        {
            anyhow::bail!(say!(
                "results-of-other-folder",
                path = shown,
                other_path = other.display()
            ));
        }
        Ok(())
    }
}
