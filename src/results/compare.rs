//! Gathers the programs of stored results, of earlier work and of what students were given, and
//! compares them.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use walkdir::WalkDir;

use super::confirmed::keep_confirmed;
use super::graded_class::GradedClass;
use crate::language::{self, Language, TokenKind};
use crate::model::{
    Assignment, CaseRecord, ExerciseRecord, Record, Row, Similarity, SourceText, Subject, Verdict,
};
use crate::similarity::{self, Given, Program, WrongOutput};
use crate::store::Results;
use crate::terminal::say;
use crate::text::decode;
use crate::{assignment, handout, intake};

/// A number at the top of a source that is this long is taken for an id even with no label. A year
/// is shorter.
const SHORTEST_BARE_ID: usize = 5;
const LONGEST_HEADER: usize = 600;

/// By the exercise's name.
type Programs = BTreeMap<String, Vec<Program>>;

/// `location` is that of the assignment. Also returns notes on what could not be used. An `Err` is
/// the user's to mend.
pub fn compare(
    graded: &GradedClass,
    location: &Path,
    bases: &[PathBuf],
    against: &[PathBuf],
) -> Result<(Similarity, Vec<String>)> {
    let mut notes = Vec::new();
    let assignment = assignment::load(location, assignment::Need::Inputs).ok();
    let mut given_files =
        match assignment.as_ref().map(|_| assignment::handouts(location)).transpose()? {
            Some(handouts) => handouts,
            None => {
                notes.push(say!("similarity-no-assignment"));
                Vec::new()
            }
        };
    for base in bases {
        given_files.extend(read_base(base)?);
    }
    let mut programs = programs_in(graded, None)?;
    for folder in against {
        add_earlier(
            &mut programs,
            earlier(folder, assignment.as_ref(), graded)?,
            folder,
            &mut notes,
        )?;
    }
    let mut exercises = Vec::new();
    for (name, programs) in programs {
        let supplied = assignment
            .iter()
            .flat_map(|it| &it.exercises)
            .filter(|it| it.name == name)
            .flat_map(|it| &it.recipe.supplied);
        let files: Vec<_> = supplied
            .map(|(name, bytes)| SourceText::new(name, &decode(bytes)))
            .chain(given_files.clone())
            .collect();
        let mut by_language = BTreeMap::<&str, (&dyn Language, Vec<Program>)>::new();
        for mut program in programs {
            let language = language::for_comparing(&program.sources[0].name);
            program.sources = language.code_in(&program.sources).into_iter().cloned().collect();
            program.ids_at_top = ids_at_top(language, &program.sources[0].text);
            by_language.entry(language.name()).or_insert((language, Vec::new())).1.push(program);
        }
        exercises.extend(
            by_language
                .into_values()
                .map(|(language, own)| similarity::compare(&name, language, &own, given(&files))),
        );
    }
    let names = graded
        .for_each_brief(|_, grade| Some((grade.id, grade.name?)))?
        .into_iter()
        .flatten()
        .collect();
    let mut found = Similarity {
        work: graded.class.work(),
        language: graded.class.setting.language,
        exercises,
        names,
    };
    // What cannot be read is simply replaced.
    if let Ok(Some(earlier)) = graded.results.similarity() {
        keep_confirmed(&mut found, earlier, graded.decisions());
    }
    Ok((found, notes))
}

fn programs_in(graded: &GradedClass, archive: Option<&str>) -> Result<Programs> {
    let of_student = |record: &Record| {
        let program = |exercise: &ExerciseRecord| {
            let sources = exercise
                .attempt
                .compilation()
                .map(|built| built.used_sources())
                .filter(|it| !it.is_empty())?;
            let wrong_outputs = exercise.attempt.cases().iter().filter_map(wrong_output).collect();
            let (students, archive) = (vec![record.student.id.clone()], archive.map(String::from));
            Some((
                exercise.name.clone(),
                Program { students, archive, sources, wrong_outputs, ids_at_top: Vec::new() },
            ))
        };
        (record.student.team.clone(), Vec::from_iter(record.exercises.iter().filter_map(program)))
    };
    let (mut programs, mut teams) = (Programs::new(), BTreeMap::new());
    for (team, own) in graded.for_each(|record, _| Ok(of_student(record)))? {
        for (exercise, program) in own {
            let all = programs.entry(exercise.clone()).or_default();
            match team
                .clone()
                .map_or(all.len(), |team| *teams.entry((exercise, team)).or_insert(all.len()))
            {
                place if place < all.len() => all[place].students.extend(program.students),
                _ => all.push(program),
            }
        }
    }
    Ok(programs)
}

/// Where it prints numbers, they stand for the output, so that rewording does not hide it.
fn wrong_output(case: &CaseRecord) -> Option<WrongOutput> {
    case.findings.iter().find(|finding| finding.verdict() == Verdict::WrongOutput)?;
    let panels = &case.evidence.as_ref()?.panels;
    let panel = panels.iter().find(|it| {
        matches!(it.subject, Subject::Output | Subject::OutputDiff | Subject::Dialogue)
    })?;
    let lines = panel.rows.iter().filter_map(|row| match row {
        Row::Text { line, .. } | Row::Same { actual: line, .. } => Some(line),
        Row::Reworded { actual, .. } | Row::Changed { actual, .. } => actual.as_ref(),
        Row::Cut { .. } => None,
    });
    let text = Vec::from_iter(
        lines.map(|line| String::from_iter(line.spans.iter().map(|span| &*span.text))),
    )
    .join(" ");
    let numbers = Vec::from_iter(
        text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()),
    )
    .join(" ");
    let key = format!("{} {}", case.name, if numbers.is_empty() { &text } else { &numbers });
    (!text.trim().is_empty()).then(|| WrongOutput { key, shown: format!("{}: {text}", case.name) })
}

fn ids_at_top(language: &dyn Language, text: &str) -> Vec<String> {
    let head = &text[..text.floor_char_boundary(LONGEST_HEADER)];
    let comments =
        language.tokens(head).into_iter().take_while(|token| token.kind == TokenKind::Comment);
    let words = comments.flat_map(|comment| comment.text.split(|c: char| !c.is_alphanumeric()));
    let bare = words
        .filter(|word| word.len() >= SHORTEST_BARE_ID && word.contains(char::is_numeric))
        .map(String::from);
    bare.chain(intake::id_in_header(head.as_bytes())).collect()
}

/// The results of an earlier run, or hand-ins as they would be given for grading.
fn earlier(
    folder: &Path,
    assignment: Option<&Assignment>,
    graded: &GradedClass,
) -> Result<Programs> {
    let name = folder.to_string_lossy().trim_end_matches('/').to_owned();
    if Results::exist_in(folder) {
        let results = Results::open(folder)?;
        ensure!(results.folder() != graded.results.folder(), say!("similarity-same-class", name));
        return programs_in(&GradedClass::open(&results, None)?, Some(&name));
    }
    let assignment = assignment.with_context(|| say!("similarity-needs-assignment", name))?;
    let mut programs = Programs::new();
    let deliveries = [intake::read_input(folder, &[])?];
    for submission in intake::gather(&intake::Given::new(assignment, &deliveries, &[]))?.submissions
    {
        for exercise in &assignment.exercises {
            let unnamed =
                submission.candidates().next().filter(|_| assignment.exercises.len() == 1);
            let Some(file) = submission.latest(&exercise.name).or(unnamed) else { continue };
            let (students, sources) =
                (vec![submission.student.id.clone()], intake::sources_of(exercise, file));
            let program =
                Program { students, archive: Some(name.clone()), sources, ..Program::default() };
            programs.entry(exercise.name.clone()).or_default().push(program);
        }
    }
    Ok(programs)
}

fn add_earlier(
    programs: &mut Programs,
    mut earlier: Programs,
    folder: &Path,
    notes: &mut Vec<String>,
) -> Result<()> {
    let is_one_to_one = programs.len() == 1 && earlier.len() == 1;
    let (count, mut lacking) = (programs.len(), Vec::new());
    for (name, own) in programs.iter_mut() {
        match if is_one_to_one {
            earlier.pop_first().map(|(_, only)| only)
        } else {
            earlier.remove(name)
        } {
            Some(old) => own.extend(old),
            None => lacking.push(name.as_str()),
        }
    }
    let (folder, names) = (folder.display(), lacking.join(", "));
    if lacking.len() == count {
        bail!(say!("similarity-no-work-at-all", folder, names));
    }
    if !names.is_empty() {
        notes.push(say!("similarity-no-work", folder, names));
    }
    Ok(())
}

fn read_base(path: &Path) -> Result<Vec<SourceText>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(path).sort_by_file_name() {
        let entry = entry.with_context(|| say!("cannot-read", path = path.display()))?;
        let name = entry.file_name().to_string_lossy();
        if entry.path().is_file()
            && (entry.depth() == 0 || name.ends_with(".md") || language::of_file(&name).is_some())
        {
            files.push(SourceText::new(
                &name,
                &decode(&assignment::read_source(entry.path())?.bytes),
            ));
        }
    }
    ensure!(!files.is_empty(), say!("similarity-empty-base", path = path.display()));
    Ok(files)
}

/// Of a handout, the blocks of code count as code, and all of it as words.
fn given(files: &[SourceText]) -> Given {
    let (handouts, mut code): (Vec<_>, Vec<_>) =
        files.iter().cloned().partition(|file| file.name.ends_with(".md"));
    code.extend(
        handouts
            .iter()
            .flat_map(|it| handout::code_blocks(&it.text))
            .map(|block| SourceText::new("", &block)),
    );
    Given {
        code,
        prose: Vec::from_iter(handouts.into_iter().map(|handout| handout.text)).join("\n"),
    }
}
