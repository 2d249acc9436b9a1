//! The keys of `assignment.toml`, as an instructor writes them. The comments become the schema's
//! descriptions.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use toml::Spanned;

use super::facts::{self, FactEntries};
use super::policy::{self, DeadlineEntry};
use super::rubric::CriterionEntry;
use super::site::UploadKeys;
use crate::model::{Counts, StudentsSee, Translations};
use crate::terminal::Locale;

type Text = Spanned<String>;

/// An assignment for grader.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "assignment.toml")]
pub struct Manifest {
    /// The version of this file's format: 1.
    #[schemars(with = "Option<u32>")]
    pub format: Option<Spanned<u32>>,
    /// The heading of every report.
    pub title: String,
    #[serde(default)]
    pub lang: Locale,
    /// For reports in another language: the title, facts' names and hints, each by its original
    /// text.
    #[serde(default)]
    pub translations: Translations,
    /// Put up with `void main`, `conio.h` and their like. On unless turned off.
    pub allow_old_habits: Option<bool>,
    /// The encoding of sources and cases which are not Unicode, such as "windows-1252". Greek
    /// unless given.
    #[schemars(with = "Option<String>")]
    pub encoding: Option<Text>,
    /// What students' copies show of what --locate finds; the lines unless given.
    #[serde(default)]
    pub students_see: StudentsSee,
    /// The subject of a mailed hand-in, with {id} and perhaps {group}.
    #[schemars(with = "Option<String>")]
    pub subject: Option<Text>,
    pub deadline: Option<DeadlineEntry>,
    /// When, and how often, the course's site takes hand-ins.
    pub site: Option<UploadKeys>,
    /// Which of a student's attempts counts; the latest unless given.
    #[serde(default)]
    pub counts: Counts,
    #[schemars(with = "Vec<Entry>")]
    pub exercise: Spanned<Vec<Entry>>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Exercise")]
pub struct Entry {
    /// Also the folder of its cases.
    #[schemars(with = "String")]
    pub name: Text,
    /// The student's file. It may hold {id}, and the folder that the build wants it in. Work that
    /// is only marked by hand needs none.
    #[schemars(with = "Option<String>")]
    pub file: Option<Text>,
    /// Further endings that the file may have, each for its language: "glo" or "c".
    #[serde(default)]
    #[schemars(with = "Vec<String>")]
    pub other_endings: Vec<Text>,
    /// Shared among the cases by their weights. Checks bring their own, and work that is only
    /// marked by hand has none.
    #[schemars(with = "Option<f64>")]
    pub points: Option<Spanned<f64>>,
    /// What staff mark by hand. Its points add to those of the cases.
    #[serde(default)]
    pub rubric: Vec<CriterionEntry>,
    /// How output is judged; by lines unless given.
    #[schemars(with = "Option<Mode>")]
    pub compare: Option<Spanned<Mode>>,
    /// How far a number may be off, under `tokens`.
    #[schemars(with = "Option<f64>")]
    pub tolerance: Option<Spanned<f64>>,
    /// A Kattis-style output validator: a C, C++ or Rust file, or a command.
    #[schemars(with = "Option<String>")]
    pub checker: Option<Text>,
    /// What the reference prints when it refuses a line of input.
    #[schemars(with = "Option<String>")]
    pub asks_again: Option<Text>,
    /// Whether one wrong fact costs a whole case, as by default, or only its own share.
    #[schemars(with = "Option<Credit>")]
    pub credit: Option<Spanned<Credit>>,
    /// What becomes of an answer that is right but for its form; by default staff are asked.
    #[schemars(with = "Option<NearMisses>")]
    pub near_misses: Option<Spanned<NearMisses>>,
    /// What a freely worded output has to say.
    #[schemars(with = "Option<IndexMap<String, facts::FactEntry>>")]
    pub facts: Option<FactEntries>,
    /// Require the reference's exit code: `grader expect` stores it, and a case that names none
    /// requires 0.
    pub check_exit_code: Option<bool>,
    /// Fail a case in which the sanitizers find a fault.
    pub memory_clean: Option<bool>,
    /// The points that it costs, in place of its failures, when a program passes only with zeroed
    /// memory.
    #[schemars(with = "Option<f64>")]
    pub unset_memory_cost: Option<Spanned<f64>>,
    /// Flags for gcc, one a string.
    #[schemars(with = "Option<Vec<String>>")]
    pub cflags: Option<Vec<Text>>,
    /// Overrides the assignment's setting.
    pub allow_old_habits: Option<bool>,
    /// The student's further files; * stands for anything.
    #[schemars(with = "Option<Vec<String>>")]
    pub extra_files: Option<Vec<Text>>,
    /// Your files for every build: headers, a test driver, a Makefile, or a folder of them.
    #[serde(default)]
    #[schemars(with = "Vec<String>")]
    pub supplied: Vec<Text>,
    /// A shell command in place of the call to gcc. It may hold {file}.
    #[schemars(with = "Option<String>")]
    pub build: Option<Text>,
    /// What `build` made, as ./name, or an interpreter and its arguments.
    #[schemars(with = "Option<String>")]
    pub run: Option<Text>,
    /// The solution that gives the expected outputs: a source, a Cargo package or a command.
    #[schemars(with = "Option<String>")]
    pub reference: Option<Text>,
    /// Turns a list of numbers into a valid input: a C, C++ or Rust file, or a command.
    #[schemars(with = "Option<String>")]
    pub generator: Option<Text>,
    /// How many cases `grader expect` stores from the generator.
    #[schemars(with = "Option<usize>")]
    pub generated_cases: Option<Spanned<usize>>,
    /// How many of the generated cases are hidden.
    #[schemars(with = "Option<usize>")]
    pub hidden_generated_cases: Option<Spanned<usize>>,
    /// A C file of named checks, which call the student's functions.
    #[schemars(with = "Option<String>")]
    pub checks: Option<Text>,
    /// Solutions by path, each with the status that `grader check` must find.
    pub samples: Option<IndexMap<String, Declared>>,
    /// Problems that `grader init` found. Nobody is graded until they are mended and this key is
    /// deleted.
    #[serde(default)]
    #[schemars(with = "Vec<String>")]
    pub unfit: Vec<Text>,
    /// CPU seconds for each case.
    #[schemars(with = "Option<f64>")]
    pub time_limit: Option<Spanned<f64>>,
    /// MiB of memory.
    #[schemars(with = "Option<f64>")]
    pub memory_limit: Option<Spanned<f64>>,
    /// MiB of stack, for deep recursion and large local arrays.
    #[schemars(with = "Option<f64>")]
    pub stack_limit: Option<Spanned<f64>>,
    /// MiB printed.
    #[schemars(with = "Option<f64>")]
    pub output_limit: Option<Spanned<f64>>,
    /// MiB written to files.
    #[schemars(with = "Option<f64>")]
    pub disk_limit: Option<Spanned<f64>>,
    /// `grader copy` writes this where it left out every case. `grader try` then only builds the
    /// program.
    #[serde(default)]
    pub all_cases_hidden: bool,
    /// `grader copy` writes here how many hidden cases it left out.
    #[serde(default)]
    pub withheld_cases: usize,
    /// Demands on the source itself.
    #[serde(default)]
    #[schemars(with = "Vec<policy::RuleShape>")]
    pub rules: Vec<Spanned<toml::Table>>,
}

#[derive(Clone, Copy, Deserialize, JsonSchema, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Exact,
    Lines,
    LinesAnyOrder,
    Tokens,
    Facts,
    Files,
    Checker,
}

#[derive(Clone, Copy, Deserialize, JsonSchema, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Credit {
    Cases,
    Facts,
}

#[derive(Clone, Copy, Deserialize, JsonSchema, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum NearMisses {
    Fail,
    Ask,
}

#[derive(Clone, Copy, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Declared {
    Passed,
    Review,
    Failed,
    CompileError,
}

/// The JSON Schema of the file, for editors.
pub fn schema() -> schemars::Schema {
    schemars::generate::SchemaSettings::draft07()
        .into_generator()
        .into_root_schema_for::<Manifest>()
}
