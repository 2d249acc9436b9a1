//! Tells whether an upload holds work for the assignment, before it costs an attempt.

use super::names::{self, name_from};
use super::{Given, gather};
use crate::language;
use crate::model::{
    Assignment, Content, Exercise, Irrelevance, Node, Obstacle, Rejection, SourceFile, Upload,
    stands_for,
};
use crate::text::decode;

const LONGEST_NAME: usize = 200;

/// The name of a file as a browser or a script sent it, without any folder.
pub fn sent_name(sent: &str) -> String {
    let name = sent.rsplit(['/', '\\']).next().unwrap_or_default().replace(char::is_control, "_");
    name_from(
        name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST_NAME))..].trim().as_bytes(),
    )
}

pub fn check_upload(
    assignment: &Assignment,
    upload: &Upload,
) -> anyhow::Result<Result<(), Rejection>> {
    let intake = gather(&Given::new(assignment, &[], std::slice::from_ref(upload)))?;
    let main_files =
        intake.submissions.iter().flat_map(|submission| submission.files.values().flatten());
    let main_files: Vec<_> = main_files.collect();
    let checker =
        Checker { exercises: &assignment.exercises, student: &upload.student, main_files };
    Ok(checker.check(&upload.files))
}

struct Checker<'c> {
    exercises: &'c [Exercise],
    student: &'c str,
    /// One for each exercise that the upload has a file for.
    main_files: Vec<&'c SourceFile>,
}

impl Checker<'_> {
    fn check(&self, files: &[Node]) -> Result<(), Rejection> {
        files.iter().try_for_each(ensure_opened)?;
        self.main_files.iter().try_for_each(|file| ensure_source(file))?;
        let asking: Vec<_> =
            self.exercises.iter().filter(|exercise| !exercise.file.is_empty()).collect();
        let wanted =
            Vec::from_iter(asking.iter().map(|exercise| exercise.file_of(self.student))).join(", ");
        // A source with an unknown name is most likely meant for an exercise that has no file yet.
        if self.main_files.len() < asking.len()
            && let Some(stray) = files.iter().find(|file| self.is_stray_source(file))
        {
            return Err(Rejection::WrongName { file: stray.name.clone(), wanted });
        }
        let takes_documents = asking.len() < self.exercises.len();
        if !self.main_files.is_empty() || (takes_documents && files.iter().any(is_document)) {
            return Ok(());
        }
        Err(match files {
            [only] if only.children().is_empty() => {
                Rejection::WrongName { file: only.name.clone(), wanted }
            }
            _ => Rejection::NoSource { wanted },
        })
    }

    fn is_stray_source(&self, file: &Node) -> bool {
        let is_taken = |exercise: &Exercise| {
            let mut required = exercise.rules.iter().flat_map(|rule| rule.required_files());
            exercise.recipe.takes(&file.name)
                || exercise.recipe.supplied.contains_key(&file.name)
                || required.any(|wanted| stands_for(&file.name, wanted, self.student))
        };
        let is_main = self.main_files.iter().any(|main| main.name == file.name);
        matches!(file.content, Content::Text(_))
            && names::is_source(&file.name)
            && !is_main
            && !self.exercises.iter().any(is_taken)
    }
}

fn is_document(file: &Node) -> bool {
    file.content != Content::Ignored(Irrelevance::Clutter)
}

fn ensure_opened(file: &Node) -> Result<(), Rejection> {
    match file.content {
        // Build tools leave links, and nothing is lost with one.
        Content::Unopened(Obstacle::Link) if !names::is_source(&file.name) => Ok(()),
        Content::Unopened(reason) => Err(Rejection::Unopened { file: file.name.clone(), reason }),
        // A Word document is a zip, whatever name it was given.
        Content::Packed(_) if language::of_file(&file.name).is_some() => {
            Err(Rejection::NotText { file: file.name.clone() })
        }
        _ => file.children().iter().try_for_each(ensure_opened),
    }
}

fn ensure_source(file: &SourceFile) -> Result<(), Rejection> {
    let text = decode(&file.bytes);
    if text.trim().is_empty() {
        return Err(Rejection::Empty { file: file.name.clone() });
    }
    if text.trim_end_matches('\0').contains('\0')
        || text.starts_with("%PDF")
        || text.starts_with("{\\rtf")
    {
        return Err(Rejection::NotText { file: file.name.clone() });
    }
    Ok(())
}
