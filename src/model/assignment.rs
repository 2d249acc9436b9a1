//! An assignment after it has been read and checked.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{
    Case, Course, Deadline, FactSheet, Limits, MIB, Notice, Points, Recipe, Rubric, Rule,
    SourceFile, Status, StudentsSee, UploadRules, same_ending,
};
use crate::terminal::Locale;

#[derive(Debug)]
pub struct Assignment {
    pub name: String,
    pub title: String,
    pub language: Locale,
    pub translations: Translations,
    pub students_see: StudentsSee,
    /// Where it lies on disk; `None` if it is built into the binary.
    pub folder: Option<PathBuf>,
    /// Stands for its files. Empty unless it was opened for grading.
    pub fingerprint: String,
    /// The subject of a mailed hand-in, with `{id}` and perhaps `{group}`.
    pub subject: Option<String>,
    pub deadline: Option<Deadline>,
    /// The one in whose folder it lies.
    pub course: Option<Course>,
    pub counts: Counts,
    pub upload_rules: UploadRules,
    pub exercises: Vec<Exercise>,
}

/// Which of a student's attempts at an exercise counts.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    schemars::JsonSchema,
    serde::Deserialize,
    serde::Serialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Counts {
    /// The latest, unless it is late and one that is less late earns more.
    #[default]
    LatestUnlessLate,
    Latest,
    /// After penalties.
    Best,
}

impl Assignment {
    /// The texts that reports take from the assignment, with the hints of the `chosen` cases.
    pub fn translatable(&self, chosen: fn(&Case) -> bool) -> HashSet<&str> {
        let mut texts = HashSet::from([self.title.as_str()]);
        for exercise in &self.exercises {
            texts.extend(
                exercise
                    .cases
                    .iter()
                    .filter(|case| chosen(case))
                    .filter_map(|case| case.hint.as_deref()),
            );
            texts.extend(exercise.rubric.0.iter().map(|criterion| criterion.name.as_str()));
            texts.extend(exercise.rubric.items().map(|item| item.text.as_str()));
            if let Comparison::Facts(sheet) = &exercise.comparison {
                texts.extend(sheet.facts.iter().map(|fact| fact.name.as_str()));
            }
        }
        texts
    }
}

/// For each language, the title, facts' names and hints in it, by their original text.
pub type Translations = BTreeMap<Locale, BTreeMap<String, String>>;

#[derive(Clone, Debug)]
pub struct Exercise {
    pub name: String,
    /// The student's file name, in which `{id}` stands for the student's id. Empty if nothing is
    /// handed in.
    pub file: String,
    /// The same name with each of the other endings that are accepted.
    pub other_files: Vec<String>,
    /// The exercise as it is graded in each of those languages.
    pub variants: Vec<Exercise>,
    /// The points of the tests.
    pub points: Points,
    pub rubric: Rubric,
    pub comparison: Comparison,
    pub recipe: Recipe,
    pub reference: Option<Reference>,
    pub generator: Option<Reference>,
    /// How many cases `grader expect` stores from the generator.
    pub generated_cases: Option<usize>,
    /// How many of those, counted from the last, are hidden.
    pub hidden_generated_cases: usize,
    pub samples: Vec<Sample>,
    /// The cases whose stored results were written before the reference or their input last
    /// changed.
    pub outdated_cases: Vec<String>,
    /// Why the manifest itself says that nobody may be graded yet.
    pub unfit: Vec<String>,
    pub limits: Limits,
    /// Whether the time limit follows the reference's time, as it does unless the assignment sets
    /// one.
    pub is_time_scaled: bool,
    /// Whether the output limit grows with each case, as it does unless the assignment sets one.
    pub is_output_scaled: bool,
    /// Whether the reference's exit codes are stored, and a case that names none requires 0.
    pub check_exit_code: bool,
    /// Whether a case fails if the sanitizers find a fault in it.
    pub memory_clean: bool,
    /// What it costs, in place of the failures, to pass only with zeroed memory.
    pub unset_memory_cost: Option<Points>,
    pub rules: Vec<Rule>,
    /// A notice for each key that was left out because it cannot apply.
    pub unusable_keys: Vec<Notice>,
    pub cases: Vec<Case>,
    /// In a copy for students, an exercise whose cases are all hidden has none.
    pub are_cases_withheld: bool,
    /// How many hidden cases were left out of it.
    pub withheld_cases: usize,
}

impl Exercise {
    pub fn file_of(&self, id: &str) -> String {
        self.file.replace("{id}", id)
    }

    pub fn files(&self) -> impl Iterator<Item = &String> {
        [&self.file].into_iter().chain(&self.other_files)
    }

    /// The exercise as it is graded for a file of this name. That may be `a.glo.txt`.
    pub fn for_file(&self, name: &str) -> &Self {
        let has_ending = |variant: &&Self| {
            name.split('.').skip(1).any(|part| same_ending(&variant.file, &part.to_lowercase()))
        };
        self.variants.iter().find(has_ending).unwrap_or(self)
    }

    /// A large case leaves room for more output.
    pub fn limits_for(&self, case: &Case) -> Limits {
        /// What a wordy program may print for each line that it reads, be it only on stderr.
        const PROMPT: usize = 512;
        const MOST_PROMPTS: usize = 32 * MIB as usize;
        let limits = case.time_limit.map_or(self.limits, |cpu| self.limits.with_cpu(cpu));
        if !self.is_output_scaled {
            return limits;
        }
        let prompts = (case.input_lines().count() * PROMPT).min(MOST_PROMPTS);
        let room = prompts.max(case.size() * 4) + case.expected.stdout.len() * 4;
        Limits { output: (room as u64).next_multiple_of(MIB).max(limits.output), ..limits }
    }

    /// The weight of each case. Checks have points of their own, and the other cases share what is
    /// left.
    pub fn weights(&self) -> Vec<u32> {
        if self.recipe.checks.is_none() {
            return self.cases.iter().map(|case| case.weight).collect();
        }
        let of_checks: Points =
            self.cases.iter().flat_map(|case| &case.check).map(|check| check.points).sum();
        let others: Vec<_> =
            self.cases.iter().filter(|case| case.check.is_none()).map(|case| case.weight).collect();
        let mut shares = (self.points - of_checks).split(&others).into_iter();
        let points =
            |case: &Case| case.check.as_ref().map(|check| check.points).or_else(|| shares.next());
        self.cases.iter().filter_map(points).map(Points::as_weight).collect()
    }

    /// Whether the key `hidden_generated_cases` hides it.
    pub fn hides_by_count(&self, case: &Case) -> bool {
        let visible =
            self.generated_cases.unwrap_or_default().saturating_sub(self.hidden_generated_cases);
        self.hidden_generated_cases > 0
            && case.is_generated()
            && case.name > Case::generated_name(visible)
    }

    pub fn checker(&self) -> Option<&Reference> {
        match &self.comparison {
            Comparison::Checker(checker) => Some(checker),
            _ => None,
        }
    }

    pub fn has_hidden_cases(&self) -> bool {
        self.cases.iter().any(|case| case.hidden)
    }

    pub fn without_hidden_cases(&self) -> Self {
        let mut visible = self.clone();
        visible.cases.retain(|case| !case.hidden);
        if let Some(checks) = &self.recipe.checks {
            visible
                .recipe
                .supplied
                .insert(checks.file.clone(), checks.visible_build.clone().into());
        }
        visible.variants = self.variants.iter().map(Self::without_hidden_cases).collect();
        visible
    }

    /// If not, it is marked by hand alone.
    pub fn is_tested(&self) -> bool {
        !self.cases.is_empty()
    }

    /// Whether `source` is of the kind that students hand in.
    pub fn is_in_language(&self, source: &Path) -> bool {
        same_ending(&source.to_string_lossy(), &self.file)
    }

    /// Whether input is typed a line at a time, as the program asks for it.
    pub fn is_dialogue(&self) -> bool {
        matches!(self.comparison, Comparison::Facts(_))
    }

    pub fn is_dialogue_in(&self, case: &Case) -> bool {
        self.is_dialogue() && case.is_compared()
    }
}

#[derive(Clone, Debug)]
pub enum Comparison {
    Exact,
    Lines,
    LinesAnyOrder,
    Tokens {
        tolerance: f64,
    },
    Facts(Arc<FactSheet>),
    /// Only the files that the program writes. It may print anything.
    Files,
    /// A Kattis-style output validator.
    Checker(Reference),
}

/// One of the instructor's programs.
#[derive(Clone, Debug)]
pub enum Reference {
    /// One of those built into the binary.
    Bundled(String),
    /// A source file, or the `Cargo.toml` of a package.
    Source {
        path: PathBuf,
        args: Vec<String>,
    },
    Command(Vec<String>),
}

impl Reference {
    /// Its main file or its `Cargo.toml`, if it is written in Rust.
    pub fn rust_path(&self) -> Option<&Path> {
        match self {
            Self::Source { path, .. }
                if path.ends_with(CARGO_MANIFEST) || path.extension() == Some("rs".as_ref()) =>
            {
                Some(path)
            }
            _ => None,
        }
    }
}

pub const CARGO_MANIFEST: &str = "Cargo.toml";

/// A solution whose status the instructor declares.
#[derive(Clone, Debug)]
pub struct Sample {
    pub path: String,
    /// `None` if it cannot be read.
    pub file: Option<SourceFile>,
    pub status: Status,
}
