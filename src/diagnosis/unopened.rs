//! Names a file that a failing program could not open.

use crate::model::{Annotation, Case, Fault, Note, SourceText, Transcript, source_at};
use crate::text::visible;

/// From a sanitized `run`, in which the sanitizers found `fault`.
pub fn unopened_file(
    run: &Transcript,
    case: &Case,
    sources: &[SourceText],
    fault: Option<&Annotation>,
) -> Option<Annotation> {
    let (place, path) = run.reported("unopened").last()?.split_once('\t')?;
    let (file, line) = place.rsplit_once(':')?;
    let span = source_at(sources, file)?.line_span(line.parse().ok()?);
    let name = path.trim().rsplit(['/', '\\']).next()?;
    let mut files = case.files.keys().chain(case.expected.files.keys());
    let wanted = files.find(|file| file.eq_ignore_ascii_case(name) && *file != path);
    let uses_null = matches!(
        fault.and_then(Annotation::as_note),
        Some(Note::Fault { fault: Fault::NullPointer, .. })
    );
    // A case may ask for a file that is not there, to see what the program does then.
    let is_meant = case.args.iter().any(|arg| arg == path)
        || memchr::memmem::find(&case.stdin, path.as_bytes()).is_some();
    let note = Note::FileNotOpened {
        file: visible(path.as_bytes()),
        wanted: wanted.cloned().unwrap_or_default(),
    };
    let annotation = Annotation::note(note, span);
    if wanted.is_some() || (uses_null && fault.is_some_and(Annotation::is_a_cause)) {
        return Some(annotation.confirmed());
    }
    (!is_meant && !case.files.is_empty()).then_some(annotation)
}
