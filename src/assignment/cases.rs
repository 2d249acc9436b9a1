//! An exercise's folder of cases: pairs of files, or a folder each.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::Encoding;
use serde::Deserialize;
use toml::Spanned;

use super::document::Document;
use super::expected::{EXIT_CODE, EXPECTED, ExpectedPaths};
use super::files::{is_compiled_file, read_if_present, read_tree};
use crate::model::{Case, Comparison, Files};
use crate::text::decode_as;

const SETTINGS: &str = "case.toml";
const STDIN: &str = "stdin.txt";
const FILES: &str = "files";

/// How much of each case has to exist.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Inputs,
    ExpectedOutputs,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Settings {
    #[serde(default)]
    args: Vec<Spanned<String>>,
    weight: Option<Spanned<u32>>,
    hint: Option<String>,
    hidden: Option<bool>,
}

/// In the order of their names.
pub fn read(
    folder: &Path,
    comparison: &Comparison,
    encoding: Option<&'static Encoding>,
    need: Need,
) -> Result<Vec<Case>> {
    let read_case = |name: String| {
        let mut case = if folder.join(&name).is_dir() {
            from_folder(&folder.join(&name), &name)?
        } else {
            from_pair(folder, &name)?
        };
        if !matches!(comparison, Comparison::Exact) {
            // Programs should get what was typed, not the encoding and line ends of an editor.
            case.stdin = decode_as(&case.stdin, encoding).0.replace("\r\n", "\n").into_bytes();
        }
        let is_dialogue = matches!(comparison, Comparison::Facts(_));
        if is_dialogue {
            case.end_last_line();
        }
        if need == Need::ExpectedOutputs {
            let paths = ExpectedPaths::of(folder, &name);
            let needs_no_answer = matches!(comparison, Comparison::Checker(_)) && paths.is_absent();
            if !needs_no_answer {
                case.expected = paths.read(&case, is_dialogue)?;
            }
        }
        Ok(Case { name, ..case })
    };
    names(folder)?.into_iter().map(read_case).collect()
}

fn names(folder: &Path) -> Result<BTreeSet<String>> {
    let (mut pairs, mut folders) = (BTreeSet::new(), BTreeSet::new());
    for name in visible_entries(folder)? {
        match name.rsplit_once('.') {
            _ if folder.join(&name).is_dir() => drop(folders.insert(name)),
            Some((stem, "out" | "ans")) if is_compiled_file(&folder.join(&name))? => {
                let input = folder.join(format!("{stem}.in"));
                let problem = "is a compiled program, not an expected output: delete it and run `grader expect`";
                ensure!(!input.exists(), "{} {problem}", folder.join(&name).display());
            }
            Some((stem, "in" | "out" | "ans")) => drop(pairs.insert(stem.to_owned())),
            Some((_, ending)) if ["in", "out", "ans"].contains(&&*ending.to_lowercase()) => {
                bail!("{}: write the ending in lower case", folder.join(&name).display())
            }
            _ => {}
        }
    }
    if let Some(both) = pairs.intersection(&folders).next() {
        bail!("the case {} is both a folder and a pair of files; keep one", folder.join(both).display());
    }
    Ok(&pairs | &folders)
}

fn visible_entries(folder: &Path) -> Result<Vec<String>> {
    if !folder.is_dir() {
        return Ok(Vec::new());
    }
    let entries = folder.read_dir().with_context(|| format!("cannot list {}", folder.display()))?;
    let names: Vec<_> =
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect::<Result<_>>()?;
    Ok(names.into_iter().filter(|name| !name.starts_with('.') && !name.ends_with('~')).collect())
}

/// Whether a name asks for a hidden case: `hidden1`, `Hidden-big` or `03_hidden`.
pub fn says_hidden(name: &str) -> bool {
    let name = name.to_lowercase();
    name.split(|letter: char| !letter.is_alphabetic()).any(|word| word.starts_with("hidden"))
}

fn from_pair(folder: &Path, name: &str) -> Result<Case> {
    let stdin = read_if_present(&folder.join(format!("{name}.in")))?.unwrap_or_default();
    Ok(Case { stdin, weight: 1, hidden: says_hidden(name), ..Case::default() })
}

fn from_folder(folder: &Path, name: &str) -> Result<Case> {
    if let Some(stray) =
        visible_entries(folder)?.iter().find(|name| ![SETTINGS, STDIN, FILES, EXPECTED].contains(&name.as_str()))
    {
        bail!(
            "{} has no use there. A case folder holds {SETTINGS}, {STDIN}, input files under {FILES}/, and {EXPECTED}/",
            folder.join(stray).display(),
        );
    }
    let mut case = Case {
        stdin: read_if_present(&folder.join(STDIN))?.unwrap_or_default(),
        files: read_tree(&folder.join(FILES))?,
        weight: 1,
        hidden: says_hidden(name),
        has_exit_code: folder.join(EXPECTED).join(EXIT_CODE).exists(),
        ..Case::default()
    };
    if folder.join(SETTINGS).exists() {
        let document = Document::read(&folder.join(SETTINGS))?;
        let settings: Settings = document.parse()?;
        let argument = |arg| document.require(arg, |arg: &String| !arg.contains('\0'), "an argument cannot hold a NUL");
        case.args = settings.args.into_iter().map(argument).collect::<Result<_>>()?;
        if let Some(weight) = settings.weight {
            case.weight = document.require(weight, |&weight| weight >= 1, "a weight is at least 1")?;
        }
        (case.hint, case.hidden) = (settings.hint, settings.hidden.unwrap_or(case.hidden));
    }
    Ok(case)
}

/// The files of a case folder that hold the case's input and settings.
pub fn input_files(case: &Case) -> Files {
    let mut settings = toml::Table::new();
    settings.extend((!case.args.is_empty()).then(|| ("args".to_owned(), case.args.clone().into())));
    settings.extend((case.weight > 1).then(|| ("weight".to_owned(), case.weight.into())));
    settings.extend(case.hint.clone().map(|hint| ("hint".to_owned(), hint.into())));
    settings.extend((case.hidden != says_hidden(&case.name)).then(|| ("hidden".to_owned(), case.hidden.into())));
    let mut files: Files = case.files.iter().map(|(name, bytes)| (format!("{FILES}/{name}"), bytes.clone())).collect();
    files.extend((!settings.is_empty()).then(|| (SETTINGS.to_owned(), settings.to_string().into_bytes())));
    files.extend((!case.stdin.is_empty() || files.is_empty()).then(|| (STDIN.to_owned(), case.stdin.clone())));
    files
}
