//! The keys of one case, in `cases.toml` or in the `case.toml` of its folder.

use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};
use regex::RegexBuilder;
use serde::Deserialize;
use toml::{Spanned, Table, Value};

use super::case_reader::{CaseReader, says_hidden};
use super::document::Document;
use super::expected::LISTED_RESULTS;
use super::files::{is_inner_path, read_file, read_tree};
use crate::model::{Case, Comparison, Files, TextRule, file_name};
use crate::terminal::say;
use crate::text::decode_as;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CaseKeys {
    pub name: Option<Spanned<String>>,
    args: Option<Spanned<Value>>,
    stdin: Option<Spanned<Value>>,
    files: Option<Spanned<Value>>,
    stdout: Option<Spanned<Value>>,
    stderr: Option<Spanned<Value>>,
    output_files: Option<Spanned<Value>>,
    exit_code: Option<Spanned<i64>>,
    weight: Option<Spanned<u32>>,
    time_limit: Option<Spanned<f64>>,
    hint: Option<String>,
    hidden: Option<bool>,
}

impl CaseKeys {
    /// The place of a key whose job a case folder's own files do.
    pub fn key_of_listed_cases(&self) -> Option<Range<usize>> {
        let files =
            [&self.stdin, &self.files, &self.output_files].into_iter().flatten().map(Spanned::span);
        files.chain(self.name.as_ref().map(Spanned::span)).next()
    }
}

pub struct KeyReader<'a> {
    pub cases: &'a CaseReader<'a>,
    pub document: &'a Document,
    /// Where the document's paths start.
    pub folder: &'a Path,
    /// The entries of that folder which the keys have named so far. They are no cases.
    pub named: BTreeSet<String>,
}

impl KeyReader<'_> {
    pub fn apply(&mut self, keys: CaseKeys, case: &mut Case) -> Result<()> {
        let document = self.document;
        if let Some(args) = &keys.args {
            case.args = self.read(args, |_, value| arguments(value))?;
        }
        if let Some(stdin) = &keys.stdin {
            case.stdin = self.read(stdin, Self::stdin)?;
        }
        if let Some(files) = &keys.files {
            case.files.extend(self.read(files, Self::files)?);
        }
        if let Some(stdout) = &keys.stdout {
            self.read(stdout, |reader, value| reader.stdout(value, case))?;
        }
        if let Some(stderr) = &keys.stderr {
            case.stderr_rule = Some(self.read(stderr, Self::stderr)?);
        }
        if let Some(files) = &keys.output_files {
            case.stated.files = self.read(files, Self::files)?;
        }
        if let Some(code) = keys.exit_code {
            let code =
                document.require(code, |code| (0..=255).contains(code), &say!("case-exit-code"))?;
            case.stated.exit_code = Some(code as i32);
        }
        if let Some(weight) = keys.weight {
            case.weight = document.require(weight, |&weight| weight >= 1, &say!("case-weight"))?;
        }
        case.time_limit =
            document.within(keys.time_limit, 0.01..=86_400.0)?.map(Duration::from_secs_f64);
        (case.hint, case.hidden) = (keys.hint, keys.hidden.unwrap_or(case.hidden));
        Ok(())
    }

    /// Shows an error of `step` at the value's line.
    pub fn read<T>(
        &mut self,
        value: &Spanned<Value>,
        step: impl FnOnce(&mut Self, &Value) -> Result<T>,
    ) -> Result<T> {
        step(self, value.get_ref())
            .map_err(|error| self.document.mistake(value.span(), &format!("{error:#}")))
    }

    fn stdin(&mut self, value: &Value) -> Result<Vec<u8>> {
        match value {
            Value::String(text) if text.is_empty() || text.ends_with('\n') => {
                Ok(text.clone().into())
            }
            Value::String(text) => Ok(format!("{text}\n").into()),
            _ => Ok(self.cases.as_typed(self.content(value)?)),
        }
    }

    fn stdout(&mut self, value: &Value, case: &mut Case) -> Result<()> {
        if !is_content(value) {
            case.stdout_rule = Some(rule(value)?);
            return Ok(());
        }
        let content = self.content(value)?;
        match self.cases.comparison {
            // No output would otherwise make an error case, in which any output passes.
            _ if content.is_empty() => case.stdout_rule = Some(TextRule::Lines(String::new())),
            Comparison::Facts(_) => bail!(say!("case-stdout-with-free-wording")),
            Comparison::Files => case.stdout_rule = Some(self.lines_rule(&content)),
            _ => case.stated.stdout = Some(content),
        }
        Ok(())
    }

    fn stderr(&mut self, value: &Value) -> Result<TextRule> {
        if !is_content(value) {
            return rule(value);
        }
        let content = self.content(value)?;
        Ok(self.lines_rule(&content))
    }

    fn lines_rule(&self, content: &[u8]) -> TextRule {
        TextRule::Lines(decode_as(content, self.cases.encoding).0)
    }

    /// A list of paths, or a table of names with their contents.
    pub fn files(&mut self, value: &Value) -> Result<Files> {
        let mut files = Files::new();
        match value {
            Value::String(path) => files = self.files_at(path)?,
            Value::Array(paths) => {
                for path in paths {
                    let path = path.as_str().ok_or_else(|| anyhow!(say!("case-path-in-quotes")))?;
                    for (name, content) in self.files_at(path)? {
                        ensure!(
                            files.insert(name.clone(), content).is_none(),
                            say!("case-file-twice", name)
                        );
                    }
                }
            }
            Value::Table(table) => {
                for (name, content) in table {
                    ensure!(is_inner_path(name), say!("case-file-outside", name));
                    ensure!(is_content(content), say!("case-file-form"));
                    files.insert(name.clone(), self.content(content)?);
                }
            }
            _ => bail!(say!("case-files-form")),
        }
        Ok(files)
    }

    /// A file goes by its own name, and what a folder holds by its paths in that folder.
    fn files_at(&mut self, written: &str) -> Result<Files> {
        let path = self.claim(written)?;
        let files = if self.folder.join(&path).is_dir() {
            read_tree(&self.folder.join(&path))?
        } else {
            [(file_name(&path).to_owned(), read_file(&self.folder.join(&path))?)].into()
        };
        ensure!(!files.is_empty(), say!("case-folder-has-no-file", written));
        Ok(files)
    }

    fn content(&mut self, value: &Value) -> Result<Vec<u8>> {
        match (value, only_entry(value)) {
            (Value::String(text), _) => Ok(text.clone().into()),
            (_, Some(("file", Value::String(path)))) => {
                read_file(&self.folder.join(self.claim(path)?))
            }
            _ => bail!(say!("case-text-form")),
        }
    }

    /// Checks a path, notes that it is in use, and returns it in its plain form.
    fn claim(&mut self, written: &str) -> Result<String> {
        let path = written.replace('\\', "/");
        let path = path.trim_start_matches("./").trim_end_matches('/');
        let (folder, first) = (self.folder.display(), path.split('/').next().unwrap_or_default());
        ensure!(is_inner_path(path), say!("case-file-elsewhere", folder));
        ensure!(first != LISTED_RESULTS, say!("case-file-in-results"));
        ensure!(self.folder.join(path).exists(), say!("case-file-missing", written, folder));
        self.named.insert(first.to_owned());
        Ok(path.to_owned())
    }
}

fn arguments(value: &Value) -> Result<Vec<String>> {
    let argument = |value: &Value| match value {
        Value::String(text) => Ok(text.clone()),
        Value::Integer(_) | Value::Float(_) => Ok(value.to_string()),
        _ => bail!(say!("case-argument-in-quotes")),
    };
    let args: Vec<String> = match value {
        Value::String(line) => {
            shlex::split(line).ok_or_else(|| anyhow!(say!("quote-not-closed")))?
        }
        Value::Array(list) => list.iter().map(argument).collect::<Result<_>>()?,
        _ => vec![argument(value)?],
    };
    let is_shell = value.is_str() && args.iter().any(|arg| ["<", ">", "|"].contains(&arg.as_str()));
    ensure!(!is_shell, say!("case-no-shell"));
    ensure!(!args.concat().contains('\0'), say!("case-argument-nul"));
    Ok(args)
}

fn only_entry(value: &Value) -> Option<(&str, &Value)> {
    let table = value.as_table().filter(|table| table.len() == 1)?;
    table.iter().next().map(|(key, value)| (key.as_str(), value))
}

fn is_content(value: &Value) -> bool {
    value.is_str() || matches!(only_entry(value), Some(("file", _)))
}

fn rule(value: &Value) -> Result<TextRule> {
    Ok(match only_entry(value) {
        Some(("exact", Value::String(text))) => TextRule::Exact(text.clone()),
        Some(("contains" | "matches", Value::String(text))) if text.is_empty() => {
            bail!(say!("case-demands-nothing"))
        }
        Some(("contains", Value::String(text))) => TextRule::Contains(text.clone()),
        Some(("matches", Value::String(pattern))) => {
            TextRule::Matches(RegexBuilder::new(pattern).multi_line(true).crlf(true).build()?)
        }
        Some(("any_text", Value::Boolean(true))) => TextRule::AnyText,
        Some(("ignore", Value::Boolean(true))) => TextRule::Ignored,
        _ => bail!(say!("case-stream-forms")),
    })
}

fn rule_value(rule: &TextRule) -> Value {
    let (key, value): (_, Value) = match rule {
        TextRule::Lines(text) => return text.as_str().into(),
        TextRule::Exact(text) => ("exact", text.as_str().into()),
        TextRule::Contains(text) => ("contains", text.as_str().into()),
        TextRule::Matches(pattern) => ("matches", pattern.as_str().into()),
        TextRule::AnyText => ("any_text", true.into()),
        TextRule::Ignored => ("ignore", true.into()),
    };
    Table::from_iter([(key.to_owned(), value)]).into()
}

/// The lines that give a case its settings, but for its input and its expected results.
pub fn settings_text(case: &Case) -> String {
    let settings: [(&str, Option<Value>); 8] = [
        ("args", (!case.args.is_empty()).then(|| case.args.clone().into())),
        ("weight", (case.weight > 1).then(|| case.weight.into())),
        ("hint", case.hint.clone().map(Value::from)),
        ("hidden", (case.hidden != says_hidden(&case.name)).then(|| case.hidden.into())),
        ("time_limit", case.time_limit.map(|limit| limit.as_secs_f64().into())),
        ("exit_code", case.stated.exit_code.map(Value::from)),
        ("stdout", case.stdout_rule.as_ref().map(rule_value)),
        ("stderr", case.stderr_rule.as_ref().map(rule_value)),
    ];
    let mut text = String::new();
    for (key, value) in settings {
        if let Some(value) = value {
            text += &format!("{key} = {value}\n");
        }
    }
    text
}
