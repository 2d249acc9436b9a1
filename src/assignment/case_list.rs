//! `cases.toml`: many cases in one file, read and written.

use std::collections::{BTreeSet, HashSet};

use anyhow::{Result, ensure};
use serde::Deserialize;
use toml::{Spanned, Value};

use super::case_keys::{CaseKeys, KeyReader, settings_text};
use super::case_reader::{CaseReader, blank_case};
use super::files::is_plain_name;
use crate::model::{Case, Files};
use crate::terminal::say;
use crate::text::is_binary;

pub const CASE_LIST: &str = "cases.toml";
const FORMAT: u32 = 1;
/// Where a list that we write keeps its files.
const FILES: &str = "files";
/// A longer input is easier to read in a file of its own.
const LONGEST_INLINE_INPUT: usize = 500;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ListKeys {
    format: Option<Spanned<u32>>,
    /// For every case.
    files: Option<Spanned<Value>>,
    #[serde(default)]
    case: Vec<Spanned<CaseKeys>>,
}

#[derive(Default)]
pub struct CaseList {
    pub cases: Vec<Case>,
    /// The entries of the exercise's folder that belong to the list.
    pub named: BTreeSet<String>,
}

/// Empty if the exercise has no such file.
pub fn read(cases: &CaseReader) -> Result<CaseList> {
    let Some(document) = cases.document(&cases.folder.join(CASE_LIST))? else {
        return Ok(CaseList::default());
    };
    let keys: ListKeys = document.parse()?;
    document.check_format(keys.format, FORMAT)?;
    let mut reader =
        KeyReader { cases, document: &document, folder: cases.folder, named: BTreeSet::new() };
    let shared = keys
        .files
        .map(|files| reader.read(&files, KeyReader::files))
        .transpose()?
        .unwrap_or_default();

    let (mut list, mut names) = (Vec::new(), HashSet::new());
    for (number, entry) in (1..).zip(keys.case) {
        let unnamed = || Spanned::new(entry.span(), format!("case-{number}"));
        let name = entry.get_ref().name.clone().unwrap_or_else(unnamed);
        let mut case =
            Case { files: shared.clone(), is_listed: true, ..blank_case(name.get_ref()) };
        let problem = if !is_plain_name(&case.name) {
            Some(say!("name-not-plain"))
        } else if case.is_generated() {
            Some(say!("case-name-reserved"))
        } else if !names.insert(case.name.clone()) {
            Some(say!("case-name-twice"))
        } else {
            None
        };
        if let Some(problem) = problem {
            return Err(document.mistake(name.span(), &problem));
        }
        reader.apply(entry.into_inner(), &mut case)?;
        list.push(case);
    }
    Ok(CaseList { cases: list, named: reader.named })
}

/// The files of an exercise's folder that list these cases: `cases.toml`, and those that it names.
/// Every case also gets the `shared` files.
pub fn list_files(cases: &[Case], shared: &Files) -> Result<Files> {
    let mut stored = Files::new();
    let mut store = |files: &Files| -> Result<Value> {
        let mut paths = Vec::new();
        for (name, content) in files {
            let earlier = stored.insert(format!("{FILES}/{name}"), content.clone());
            ensure!(
                earlier.is_none_or(|earlier| earlier == *content),
                say!("two-files-one-name", name)
            );
            paths.push(format!("{FILES}/{name}"));
        }
        Ok(paths.into())
    };
    let mut text = format!("format = {FORMAT}\n");
    if !shared.is_empty() {
        text += &format!("files = {}\n", store(shared)?);
    }
    for case in cases {
        text += &format!(
            "\n[[case]]\nname = {}\n{}",
            Value::from(case.name.as_str()),
            settings_text(case)
        );
        if let Some(typed) = inline_input(case) {
            text += &format!("stdin = {}\n", Value::from(typed));
        } else if !case.stdin.is_empty() {
            let paths = store(&[(format!("{}.stdin", case.name), case.stdin.clone())].into())?;
            text += &format!("stdin = {{ file = {} }}\n", paths[0]);
        }
        if !case.files.is_empty() {
            text += &format!("files = {}\n", store(&case.files)?);
        }
    }
    stored.insert(CASE_LIST.to_owned(), text.into());
    Ok(stored)
}

/// The input as a short text that is read back as the same bytes.
fn inline_input(case: &Case) -> Option<&str> {
    let text = str::from_utf8(&case.stdin).ok()?;
    let is_plain = text.len() <= LONGEST_INLINE_INPUT
        && !text.contains(['\r', '\u{feff}'])
        && !is_binary(&case.stdin, None);
    if !is_plain {
        return None;
    }
    let line = text.strip_suffix('\n')?;
    Some(if line.is_empty() || line.contains('\n') { text } else { line })
}
