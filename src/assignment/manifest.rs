//! `assignment.toml`: the keys that an instructor writes, and their checks.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use toml::Spanned;

use super::document::Document;
use super::facts::{self, FactEntries};
use super::policy::{self, DeadlineEntry};
use super::programs::{Declared, Programs};
use super::{MANIFEST, Need, cases, time_limit};
use crate::model::{Assignment, Case, Comparison, Exercise, FactSheet, Language, Limits, MIB, Points, Translations};

const FORMAT: u32 = 1;

type Text = Spanned<String>;

/// An assignment for grader.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "assignment.toml")]
struct Manifest {
    /// The version of this file's format: 1.
    #[schemars(with = "Option<u32>")]
    format: Option<Spanned<u32>>,
    /// The heading of every report.
    title: String,
    #[serde(default)]
    lang: Language,
    /// For reports in another language: the title, facts' names and hints, each by its original text.
    #[serde(default)]
    translations: Translations,
    /// Put up with `void main`, `conio.h` and their like. On unless turned off.
    allow_old_habits: Option<bool>,
    /// The subject of a mailed hand-in, with {id} and perhaps {group}.
    #[schemars(with = "Option<String>")]
    subject: Option<Text>,
    deadline: Option<DeadlineEntry>,
    #[schemars(with = "Vec<Entry>")]
    exercise: Spanned<Vec<Entry>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Exercise")]
pub struct Entry {
    /// Also the folder of its cases.
    #[schemars(with = "String")]
    name: Text,
    /// The student's file. It may hold {id}.
    #[schemars(with = "String")]
    pub file: Text,
    /// Shared among the cases by their weights.
    #[schemars(with = "f64")]
    points: Spanned<f64>,
    /// How output is judged; by lines unless given.
    #[schemars(with = "Option<Mode>")]
    compare: Option<Spanned<Mode>>,
    /// How far a number may be off, under `tokens`.
    #[schemars(with = "Option<f64>")]
    tolerance: Option<Spanned<f64>>,
    /// A Kattis-style output validator: a C or C++ file, or a command.
    #[schemars(with = "Option<String>")]
    checker: Option<Text>,
    /// What the reference prints when it refuses a line of input.
    #[schemars(with = "Option<String>")]
    asks_again: Option<Text>,
    /// Whether one wrong fact costs a whole case, as by default, or only its own share.
    #[schemars(with = "Option<Credit>")]
    credit: Option<Spanned<Credit>>,
    /// What becomes of an answer that is right but for its form; by default it fails.
    #[schemars(with = "Option<NearMisses>")]
    near_misses: Option<Spanned<NearMisses>>,
    /// What a freely worded output has to say.
    #[schemars(with = "Option<IndexMap<String, facts::FactEntry>>")]
    facts: Option<FactEntries>,
    /// Require exit code 0 where a case names none.
    check_exit_code: Option<bool>,
    /// Fail a case in which the sanitizers find a fault.
    memory_clean: Option<bool>,
    /// Flags for gcc, one a string.
    #[schemars(with = "Option<Vec<String>>")]
    pub cflags: Option<Vec<Text>>,
    /// Overrides the assignment's setting.
    pub allow_old_habits: Option<bool>,
    /// The student's further files; * stands for anything.
    #[schemars(with = "Option<Vec<String>>")]
    pub extra_files: Option<Vec<Text>>,
    /// Your files for every build: headers, a test driver, a Makefile.
    #[serde(default)]
    #[schemars(with = "Vec<String>")]
    pub supplied: Vec<Text>,
    /// A shell command in place of the call to gcc. It may hold {file}.
    #[schemars(with = "Option<String>")]
    pub build: Option<Text>,
    /// What `build` made, as ./name, or an interpreter and its arguments.
    #[schemars(with = "Option<String>")]
    pub run: Option<Text>,
    /// The solution that gives the expected outputs: a source or a command.
    #[schemars(with = "Option<String>")]
    reference: Option<Text>,
    /// Turns a list of numbers into a valid input: a C or C++ file, or a command.
    #[schemars(with = "Option<String>")]
    generator: Option<Text>,
    /// How many cases `grader expect` stores from the generator.
    #[schemars(with = "Option<usize>")]
    generated_cases: Option<Spanned<usize>>,
    /// Solutions by path, each with the status that `grader check` must find.
    samples: Option<IndexMap<String, Declared>>,
    /// CPU seconds for each case.
    #[schemars(with = "Option<f64>")]
    time_limit: Option<Spanned<f64>>,
    /// MiB of memory.
    #[schemars(with = "Option<f64>")]
    memory_limit: Option<Spanned<f64>>,
    /// MiB printed.
    #[schemars(with = "Option<f64>")]
    output_limit: Option<Spanned<f64>>,
    /// MiB written to files.
    #[schemars(with = "Option<f64>")]
    disk_limit: Option<Spanned<f64>>,
    /// Demands on the source itself.
    #[serde(default)]
    #[schemars(with = "Vec<policy::RuleShape>")]
    rules: Vec<Spanned<toml::Table>>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Mode {
    Exact,
    Lines,
    Tokens,
    Facts,
    Checker,
}

#[derive(Clone, Copy, Deserialize, JsonSchema, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Credit {
    Cases,
    Facts,
}

#[derive(Clone, Copy, Deserialize, JsonSchema, PartialEq)]
#[serde(rename_all = "snake_case")]
enum NearMisses {
    Fail,
    Ask,
}

/// The JSON Schema of the file, for editors.
pub fn schema() -> schemars::Schema {
    schemars::generate::SchemaSettings::draft07().into_generator().into_root_schema_for::<Manifest>()
}

pub fn read(folder: &Path, need: Need) -> Result<Assignment> {
    let document = Document::read(&folder.join(MANIFEST))?;
    let manifest: Manifest = document.parse()?;
    let other_format = manifest.format.filter(|format| *format.get_ref() != FORMAT);
    document.refuse(other_format.as_ref(), "this grader reads format 1; install a newer one")?;
    let reader =
        Reader { document: &document, folder, need, allow_old_habits: manifest.allow_old_habits.unwrap_or(true) };
    let mut exercises: Vec<Exercise> = Vec::new();
    for entry in document.require(manifest.exercise, |entries| !entries.is_empty(), "add an [[exercise]]")? {
        let repeated = exercises.iter().any(|earlier| earlier.name == *entry.name.get_ref());
        document.refuse(repeated.then_some(&entry.name), "two exercises have this name")?;
        exercises.push(reader.exercise(entry)?);
    }
    let has_id = |subject: &String| subject.matches("{id}").count() == 1;
    let subject =
        manifest.subject.map(|subject| document.require(subject, has_id, "this must hold {id} once")).transpose()?;
    let deadline = manifest.deadline.map(|entry| policy::deadline(&document, entry)).transpose()?;
    let folder = folder.canonicalize()?;
    let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
    Ok(Assignment {
        name,
        translations: manifest.translations,
        title: manifest.title,
        language: manifest.lang,
        folder: Some(folder),
        subject,
        deadline,
        exercises,
    })
}

struct Reader<'a> {
    document: &'a Document,
    folder: &'a Path,
    need: Need,
    allow_old_habits: bool,
}

impl Reader<'_> {
    fn exercise(&self, mut entry: Entry) -> Result<Exercise> {
        let document = self.document;
        let comparison = self.comparison(&mut entry)?;
        let is_plain = |name: &String| !name.is_empty() && !name.starts_with('.') && !name.contains(['/', '\\']);
        let is_pattern = |file: &String| is_plain(file) && !file.replacen("{id}", "", 1).contains(['{', '}']);
        let name = document.require(entry.name.clone(), is_plain, "a name must be a plain folder name")?;
        let file = document.require(
            entry.file.clone(),
            is_pattern,
            "this must be a plain file name, with {id} at most once",
        )?;
        let points = document.within(Some(entry.points.clone()), 0.0..=1e6)?.unwrap_or_default();
        let programs = self.programs();
        let recipe = programs.recipe(&mut entry, self.allow_old_habits)?;
        let reference = entry.reference.as_ref().map(|written| programs.tool(written, Some(&file))).transpose()?;
        let generator = entry.generator.as_ref().map(|written| programs.tool(written, None)).transpose()?;

        let cases = cases::read(&self.folder.join(&name), &comparison, self.need)?;
        let problem = format!("this exercise has no cases: add NAME.in files or case folders to {name}/");
        let generated_cases = self.generated_cases(&entry, &cases)?;
        let has_none = cases.is_empty() && generated_cases.unwrap_or_default() == 0;
        document.refuse(has_none.then_some(&entry.name), &problem)?;
        Ok(Exercise {
            name,
            file,
            points: Points::rounded(points),
            comparison,
            recipe,
            reference,
            generator,
            generated_cases,
            samples: programs.samples(entry.samples.take().unwrap_or_default()),
            rules: entry.rules.drain(..).map(|rule| policy::rule(document, rule, points)).collect::<Result<_>>()?,
            memory_clean: entry.memory_clean.unwrap_or(false),
            check_exit_code: entry.check_exit_code.unwrap_or(false),
            is_time_scaled: entry.time_limit.is_none(),
            limits: self.limits(entry, &cases)?,
            cases,
        })
    }

    fn comparison(&self, entry: &mut Entry) -> Result<Comparison> {
        let document = self.document;
        let mode = entry.compare.as_ref().map_or(Mode::Lines, |mode| *mode.get_ref());
        if mode != Mode::Tokens {
            document.refuse(entry.tolerance.as_ref(), "this needs compare = \"tokens\"")?;
        }
        if mode != Mode::Checker {
            document.refuse(entry.checker.as_ref(), "this needs compare = \"checker\"")?;
        }
        let facts = entry.facts.take().unwrap_or_default();
        if mode == Mode::Facts {
            document.refuse(
                entry.compare.as_ref().filter(|_| facts.is_empty()),
                "declare the facts under [exercise.facts]",
            )?;
        } else {
            let problem = "this needs compare = \"facts\"";
            document.refuse(facts.keys().next().or(entry.asks_again.as_ref()), problem)?;
            document.refuse(entry.credit.as_ref(), problem)?;
            document.refuse(entry.near_misses.as_ref(), problem)?;
        }
        Ok(match mode {
            Mode::Exact => Comparison::Exact,
            Mode::Lines => Comparison::Lines,
            Mode::Tokens => {
                Comparison::Tokens { tolerance: document.within(entry.tolerance.take(), 0.0..=1e9)?.unwrap_or(1e-6) }
            }
            Mode::Facts => Comparison::Facts(self.fact_sheet(entry, facts)?.into()),
            Mode::Checker => {
                let unnamed = entry.compare.as_ref().filter(|_| entry.checker.is_none());
                document.refuse(unnamed, "name the validator, such as checker = \"validator.c\"")?;
                Comparison::Checker(self.programs().tool(entry.checker.as_ref().context("no checker")?, None)?)
            }
        })
    }

    fn fact_sheet(&self, entry: &Entry, facts: FactEntries) -> Result<FactSheet> {
        let has_credit_by_fact = entry.credit.as_ref().is_some_and(|credit| *credit.get_ref() == Credit::Facts);
        Ok(FactSheet {
            facts: facts::read(self.document, facts, has_credit_by_fact)?,
            asks_again: entry.asks_again.as_ref().map(|text| facts::plain_pattern(self.document, text)).transpose()?,
            has_credit_by_fact,
            asks_about_near_misses: entry.near_misses.as_ref().is_some_and(|near| *near.get_ref() == NearMisses::Ask),
        })
    }

    fn programs(&self) -> Programs<'_> {
        Programs { document: self.document, folder: self.folder }
    }

    fn generated_cases(&self, entry: &Entry, cases: &[Case]) -> Result<Option<usize>> {
        let document = self.document;
        let unanswered = entry.generator.as_ref().filter(|_| entry.reference.is_none());
        document.refuse(unanswered, "a generator needs a `reference` to answer its inputs")?;
        let Some(count) = &entry.generated_cases else { return Ok(None) };
        document.refuse(entry.generator.is_none().then_some(count), "this needs a `generator`")?;
        let wanted = document.require(count.clone(), |&count| count <= 999, "this must be from 0 to 999")?;
        let stored = cases.iter().filter(|case| case.is_generated()).count();
        let is_behind = self.need == Need::ExpectedOutputs && stored != wanted;
        document.refuse(is_behind.then_some(count), &format!("{stored} are stored: run `grader expect`"))?;
        Ok(Some(wanted))
    }

    fn limits(&self, entry: Entry, cases: &[Case]) -> Result<Limits> {
        let bytes = |mebibytes, most| -> Result<Option<u64>> {
            Ok(self.document.within(mebibytes, 0.01..=most)?.map(|mebibytes| (mebibytes * MIB as f64) as u64))
        };
        // Room for a wordy program: a long prompt for every line, and several times the expected text.
        let wordy = cases.iter().map(|case| case.input_lines().count() * 512 + case.expected.stdout.len() * 4);
        let roomy_output = (wordy.max().unwrap_or_default() as u64).next_multiple_of(MIB).max(MIB);
        let cpu = match self.document.within(entry.time_limit, 0.01..=86_400.0)? {
            Some(seconds) => Duration::from_secs_f64(seconds),
            None => time_limit::default(&self.folder.join(entry.name.get_ref()))?,
        };
        Ok(Limits {
            cpu,
            idle: cpu + Duration::from_secs(2),
            memory: bytes(entry.memory_limit, 1e6)?.unwrap_or(256 * MIB),
            output: bytes(entry.output_limit, 1024.0)?.unwrap_or(roomy_output),
            disk: bytes(entry.disk_limit, 1024.0)?.unwrap_or(16 * MIB),
            processes: 32,
        })
    }
}
