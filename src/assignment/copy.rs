//! A copy of an assignment for students. It is made of what they need, so nothing else can slip in.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use toml::{Table, Value};

use super::cases::Need;
use super::document::Document;
use super::files::{MANIFEST, is_inner_path, read_if_present, read_source};
use super::find::locate;
use super::manifest;
use super::programs::{is_named_file, tool_files};
use super::secrets::{BuiltWith, Secrets, included_headers};
use super::write::{NewFolder, add_case};
use crate::model::{Assignment, Comparison, Exercise, Files, Reference};
use crate::terminal::say;

/// The keys that students may have. One that is not listed here stays with staff.
const ASSIGNMENT_KEYS: &str = "format title lang translations allow_old_habits encoding students_see subject deadline counts exercise";
const EXERCISE_KEYS: &str = "name file other_endings points rubric check_exit_code memory_clean unset_memory_cost \
    cflags allow_old_habits extra_files supplied build run time_limit memory_limit stack_limit output_limit \
    disk_limit all_cases_hidden withheld_cases rules";
/// With no case to judge they have no use, and they may give answers away.
const JUDGING_KEYS: &str = "compare tolerance checker facts asks_again credit near_misses";
const HANDOUT: &str = "README.md";

/// Returns how many cases were left out.
pub fn students_copy(wanted: &Path, copy: &NewFolder, built_with: BuiltWith) -> Result<usize> {
    let (folder, _scratch) = locate(wanted)?;
    let assignment = manifest::read(&folder, Need::ExpectedOutputs)?;
    // Written anew, it also loses its comments.
    let mut table = standalone_manifest(&assignment, &folder)?;
    table.retain(|key, _| is_listed(key, ASSIGNMENT_KEYS));
    let secrets = Secrets::of(&assignment, &folder, built_with)?;
    let public = assignment.translatable(|case| !case.hidden);
    for (_, translated) in
        table.get_mut("translations").and_then(Value::as_table_mut).into_iter().flatten()
    {
        if let Some(texts) = translated.as_table_mut() {
            texts.retain(|original, _| public.contains(original));
        }
    }
    let entries = table.get_mut("exercise").and_then(Value::as_array_mut).into_iter().flatten();
    let (mut files, mut hidden) = (Files::new(), 0);
    for (entry, exercise) in entries.filter_map(Value::as_table_mut).zip(&assignment.exercises) {
        entry.retain(|key, _| is_listed(key, EXERCISE_KEYS) || is_listed(key, JUDGING_KEYS));
        files.extend(support_files(exercise, entry));
        let visible: Vec<_> = exercise.cases.iter().filter(|case| !case.hidden).collect();
        let withheld = exercise.cases.len() - visible.len();
        hidden += withheld;
        if withheld > 0 {
            entry.insert("withheld_cases".to_owned(), i64::try_from(withheld)?.into());
        }
        if visible.is_empty() && exercise.is_tested() {
            entry.retain(|key, _| !is_listed(key, JUDGING_KEYS));
            entry.insert("all_cases_hidden".to_owned(), true.into());
            continue;
        }
        // The copy has no reference to scale a limit from.
        if exercise.is_time_scaled && exercise.is_tested() {
            entry.insert("time_limit".to_owned(), exercise.limits.cpu.as_secs_f64().into());
        }
        let mut place = |name: &str, content: &[u8]| {
            let path = format!("support/{}.files/{name}", exercise.name);
            files.insert(path.clone(), content.to_vec());
            path
        };
        if let Some(command) = checker(exercise, &mut place)? {
            entry.insert("checker".to_owned(), command.into());
        }
        for case in visible.into_iter().filter(|case| case.check.is_none()) {
            for (name, content) in case.files.iter().chain(&case.expected.files) {
                secrets.check(&format!("{}/{}/{name}", exercise.name, case.name), content)?;
            }
            add_case(&copy.path().join(&exercise.name), case)?;
        }
    }
    files.extend(read_if_present(&folder.join(HANDOUT))?.map(|text| (HANDOUT.to_owned(), text)));
    files.iter().try_for_each(|(path, content)| secrets.check(path, content))?;
    files.insert(MANIFEST.to_owned(), table.to_string().into_bytes());
    copy.write(&files)?;
    Ok(hidden)
}

/// The keys of `assignment.toml`, with what its deadline takes from the course, and without those
/// for its site.
pub fn standalone_manifest(assignment: &Assignment, folder: &Path) -> Result<Table> {
    let mut table: Table = Document::read(&folder.join(MANIFEST))?.parse()?;
    table.remove("site");
    if assignment.course.is_some()
        && let Some(deadline) = &assignment.deadline
        && let Some(Value::Table(keys)) = table.get_mut("deadline")
    {
        keys.insert("zone".to_owned(), deadline.zone.iana_name().unwrap_or("UTC").into());
        keys.insert("penalties".to_owned(), Value::try_from(&deadline.penalties)?);
    }
    Ok(table)
}

/// The supplied files and the visible checks, by their paths in the copy. The `entry` is made to
/// name them.
fn support_files(exercise: &Exercise, entry: &mut Table) -> Files {
    let (mut supplied, mut files) = (exercise.recipe.supplied.clone(), Files::new());
    if let Some(checks) = &exercise.recipe.checks {
        supplied.remove(&checks.file);
        entry.insert("points".to_owned(), exercise.points.as_f64().into());
        if exercise.cases.iter().any(|case| case.check.is_some() && !case.hidden) {
            let path = format!("support/{}.checks/{}", exercise.name, checks.file);
            files.insert(path.clone(), checks.visible_text.clone().into());
            entry.insert("checks".to_owned(), path.into());
        }
    }
    if !supplied.is_empty() {
        let folder = format!("support/{}.supplied", exercise.name);
        files.extend(supplied.into_iter().map(|(name, text)| (format!("{folder}/{name}"), text)));
        entry.insert("supplied".to_owned(), vec![folder].into());
    }
    files
}

fn is_listed(key: &str, keys: &str) -> bool {
    keys.split_whitespace().any(|listed| listed == key)
}

/// The checker's command in the copy. `place` stores a file there and returns its path.
fn checker(
    exercise: &Exercise,
    place: &mut impl FnMut(&str, &[u8]) -> String,
) -> Result<Option<String>> {
    let words = match &exercise.comparison {
        Comparison::Checker(checker @ Reference::Source { path, args }) => {
            for (name, content) in included_headers(path)?.into_iter().chain(tool_files(checker)?) {
                let problem = say!("copy-checker-needs-outside", name);
                ensure!(
                    is_inner_path(&name),
                    say!("in-exercise-problem", exercise = exercise.name, problem)
                );
                place(&name, &content);
            }
            let source = read_source(path)?;
            [vec![place(&source.name, &source.bytes)], args.clone()].concat()
        }
        Comparison::Checker(Reference::Command(words)) => {
            let is_file = |word: &str| is_named_file(Path::new(word));
            let problem = &say!("copy-checker-mode");
            ensure!(
                !is_file(&words[0]),
                say!("in-exercise-problem", exercise = exercise.name, problem)
            );
            let copied = |word: &String| {
                if is_file(word) {
                    read_source(Path::new(word)).map(|script| place(&script.name, &script.bytes))
                } else {
                    Ok(word.clone())
                }
            };
            words.iter().map(copied).collect::<Result<_>>()?
        }
        _ => return Ok(None),
    };
    shlex::try_join(words.iter().map(String::as_str))
        .map(Some)
        .with_context(|| say!("copy-checker-nul"))
}
