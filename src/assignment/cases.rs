//! An exercise's folder of cases: pairs of files, a folder each, or entries of `cases.toml`.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use encoding_rs::Encoding;

use super::case_keys::{CaseKeys, KeyReader, settings_text};
use super::case_list::{self, CASE_LIST, CaseList};
use super::case_reader::{CaseReader, blank_case};
use super::document::Document;
use super::expected::{EXIT_CODE, EXPECTED, ExpectedPaths, LISTED_RESULTS, STDERR};
use super::files::{is_compiled_file, read_if_present, read_tree, visible_names};
use crate::model::{Case, Comparison, Files, TextRule};
use crate::terminal::say;
use crate::text::{decode_as, is_binary};

const SETTINGS: &str = "case.toml";
const STDIN: &str = "stdin.txt";
const FILES: &str = "files";
const PAIR_ENDINGS: [&str; 3] = ["in", "out", "ans"];

/// How much of each case has to exist.
#[derive(Clone, Copy, PartialEq)]
pub enum Need {
    Inputs,
    ExpectedOutputs,
}

impl CaseReader<'_> {
    /// The cases of `cases.toml` in its order, then the others by name.
    pub fn read(&self, need: Need) -> Result<Vec<Case>> {
        let CaseList { mut cases, named } = case_list::read(self)?;
        let names = self.names(&named)?;
        if let Some(both) = cases.iter().find(|case| names.contains(&case.name)) {
            bail!(say!("case-also-listed", path = self.folder.join(&both.name).display()));
        }
        let is_only_case = cases.len() + names.len() == 1;
        for name in &names {
            // An exercise that reads nothing has one case. Among others, such a case was not meant
            // as one.
            if !is_only_case {
                self.ensure_has_input(name)?;
            }
            cases.push(if self.folder.join(name).is_dir() {
                self.read_folder(name)?
            } else {
                self.read_pair(name)?
            });
        }
        for case in &mut cases {
            if self.is_dialogue(case) {
                case.end_last_line();
            }
            if need == Need::ExpectedOutputs {
                self.read_expected(case)?;
            }
        }
        Ok(cases)
    }

    fn is_dialogue(&self, case: &Case) -> bool {
        matches!(self.comparison, Comparison::Facts(_)) && case.is_compared()
    }

    fn read_expected(&self, case: &mut Case) -> Result<()> {
        let paths = ExpectedPaths::of(self.folder, case);
        let mut expected = case.with_stated(paths.read()?);
        let is_stated = case.stated.stdout.is_some() || case.stdout_rule.is_some();
        let needs_no_answer =
            matches!(self.comparison, Comparison::Checker(_)) && paths.is_absent();
        if !is_stated && !needs_no_answer && !expected.is_refusal() && expected.files.is_empty() {
            paths.ensure_has_stdout(case)?;
        }
        if self.is_dialogue(case) {
            paths.read_turns(case, &mut expected)?;
        }
        if let Comparison::Facts(sheet) = self.comparison
            && !case.is_compared()
            && let Some(file) = expected.files.keys().find(|file| sheet.covers_file(file))
        {
            bail!(say!(
                "case-file-facts-with-stdout",
                case = case.name,
                path = self.folder.display(),
                file
            ));
        }
        case.expected = expected;
        Ok(())
    }

    pub(super) fn document(&self, path: &Path) -> Result<Option<Document>> {
        let name = path.display().to_string();
        Ok(read_if_present(path)?.map(|bytes| Document::in_encoding(&name, &bytes, self.encoding)))
    }

    pub fn as_typed(&self, input: Vec<u8>) -> Vec<u8> {
        as_typed(input, self.comparison, self.encoding)
    }

    /// The names of the pairs and the folders. The entries that `cases.toml` has `named` are
    /// neither.
    fn names(&self, named: &BTreeSet<String>) -> Result<BTreeSet<String>> {
        let (mut pairs, mut folders) = (BTreeSet::new(), BTreeSet::new());
        for name in visible_names(self.folder)? {
            let path = self.folder.join(&name);
            if named.contains(&name) || name == LISTED_RESULTS {
                continue;
            }
            if path.is_dir() {
                folders.insert(name);
                continue;
            }
            if let Some(meant) = meant_name(&name).filter(|meant| *meant != name) {
                bail!(say!("case-misnamed-file", path = path.display(), meant));
            }
            let Some((stem, ending)) =
                name.rsplit_once('.').filter(|(_, it)| PAIR_ENDINGS.contains(it))
            else {
                continue;
            };
            if ending != "in" && is_compiled_file(&path)? {
                let is_of_a_case = self.folder.join(format!("{stem}.in")).exists();
                ensure!(!is_of_a_case, say!("case-compiled-output", path = path.display()));
            } else {
                pairs.insert(stem.to_owned());
            }
        }
        if let Some(both) = pairs.intersection(&folders).next() {
            bail!(say!("case-folder-and-pair", path = self.folder.join(both).display()));
        }
        Ok(&pairs | &folders)
    }

    fn ensure_has_input(&self, name: &str) -> Result<()> {
        let path = self.folder.join(name);
        if path.is_dir() {
            ensure!(
                !visible_names(&path)?.is_empty(),
                say!("case-folder-empty", path = path.display())
            );
        } else if !self.folder.join(format!("{name}.in")).exists() {
            let output = ExpectedPaths::of(self.folder, &blank_case(name));
            bail!(say!("case-has-no-input", path = output.stdout().display(), name));
        }
        Ok(())
    }

    fn read_pair(&self, name: &str) -> Result<Case> {
        let stdin = read_if_present(&self.folder.join(format!("{name}.in")))?.unwrap_or_default();
        Ok(Case { stdin: self.as_typed(stdin), ..blank_case(name) })
    }

    fn read_folder(&self, name: &str) -> Result<Case> {
        let folder = &self.folder.join(name);
        let stderr = read_if_present(&folder.join(EXPECTED).join(STDERR))?;
        let mut case = Case {
            stdin: self.as_typed(read_if_present(&folder.join(STDIN))?.unwrap_or_default()),
            files: read_tree(&folder.join(FILES))?,
            has_exit_code: folder.join(EXPECTED).join(EXIT_CODE).exists(),
            stderr_rule: stderr.map(|text| TextRule::Lines(decode_as(&text, self.encoding).0)),
            ..blank_case(name)
        };
        let mut known = BTreeSet::from([SETTINGS, STDIN, FILES, EXPECTED].map(String::from));
        if let Some(document) = self.document(&folder.join(SETTINGS))? {
            let keys: CaseKeys = document.parse()?;
            if let Some(span) = keys.key_of_listed_cases() {
                return Err(document.mistake(span, &say!("case-key-for-list")));
            }
            let mut reader = KeyReader { cases: self, document: &document, folder, named: known };
            reader.apply(keys, &mut case)?;
            known = reader.named;
        }
        if let Some(stray) = visible_names(folder)?.iter().find(|name| !known.contains(*name)) {
            bail!(say!("case-stray-file", path = folder.join(stray).display()));
        }
        Ok(case)
    }
}

/// Programs should get what was typed, not the encoding and line ends of an editor. Other bytes
/// stay as they are.
pub fn as_typed(
    input: Vec<u8>,
    comparison: &Comparison,
    encoding: Option<&'static Encoding>,
) -> Vec<u8> {
    let is_plain = input.is_ascii() && !input.contains(&b'\r');
    if is_plain || matches!(comparison, Comparison::Exact) || is_binary(&input, encoding) {
        return input;
    }
    decode_as(&input, encoding).0.replace("\r\n", "\n").into_bytes()
}

/// The name that a case's file has without an editor's `.txt` and with its ending in lower case.
fn meant_name(name: &str) -> Option<String> {
    let lower = name.to_ascii_lowercase();
    let lower = lower.strip_suffix(".txt").unwrap_or(&lower);
    if [CASE_LIST, SETTINGS].contains(&lower) {
        return Some(CASE_LIST.to_owned());
    }
    let (stem, ending) =
        lower.rsplit_once('.').filter(|(_, ending)| PAIR_ENDINGS.contains(ending))?;
    Some(format!("{}.{ending}", &name[..stem.len()]))
}

/// The files of a case folder that hold the case's input and settings.
pub fn input_files(case: &Case) -> Files {
    let mut files: Files =
        case.files.iter().map(|(name, bytes)| (format!("{FILES}/{name}"), bytes.clone())).collect();
    let settings = settings_text(case);
    if !settings.is_empty() {
        files.insert(SETTINGS.to_owned(), settings.into());
    }
    if !case.stdin.is_empty() || files.is_empty() {
        files.insert(STDIN.to_owned(), case.stdin.clone());
    }
    files
}
