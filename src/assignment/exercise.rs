//! Checks the keys of one `[[exercise]]`, and makes an exercise of them.

use std::collections::HashSet;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use encoding_rs::Encoding;
use toml::Spanned;

use super::case_reader::CaseReader;
use super::cases::Need;
use super::document::Document;
use super::facts::{self, FactEntries};
use super::files::is_plain_name;
use super::keys::{Credit, Entry, Mode, NearMisses};
use super::programs::Programs;
use super::{origins, policy, rubric, time_limit};
use crate::model::{
    Case, Comparison, Demand, Exercise, FactSheet, Limits, MIB, Points, Recipe, file_name,
};
use crate::terminal::say;
use crate::text::plain_name;

const NOT_TEXT: [&str; 10] =
    [".pdf", ".doc", ".docx", ".odt", ".xlsx", ".pptx", ".png", ".jpg", ".jpeg", ".zip"];

pub struct ExerciseReader<'a> {
    pub document: &'a Document,
    pub folder: &'a Path,
    pub need: Need,
    pub allow_old_habits: bool,
    pub encoding: Option<&'static Encoding>,
}

impl ExerciseReader<'_> {
    pub fn exercise(&self, mut entry: Entry) -> Result<Exercise> {
        let document = self.document;
        let comparison = self.comparison(&mut entry)?;
        let name = document.require(
            entry.name.clone(),
            |name| is_plain_name(name),
            &say!("name-not-plain"),
        )?;
        let (file, folder) = (self.file(&entry)?, self.folder.join(&name));
        let stated_points = document.within(entry.points.clone(), 0.0..=1e6)?;
        let rubric = rubric::read(document, std::mem::take(&mut entry.rubric))?;
        let has_tests =
            stated_points.unwrap_or_default() > 0.0 || folder.exists() || entry.checks.is_some();
        let is_by_hand = !has_tests && !rubric.is_empty();
        self.check_needed_keys(&entry, is_by_hand)?;
        let programs = self.programs();
        let mut recipe = programs.recipe(&mut entry, self.allow_old_habits, self.encoding)?;
        let mut cases = programs.checks(&entry, &mut recipe)?;
        let reference = entry
            .reference
            .as_ref()
            .map(|written| programs.tool(written, Some(&file)))
            .transpose()?;
        let generator =
            entry.generator.as_ref().map(|written| programs.tool(written, None)).transpose()?;

        cases.extend(
            CaseReader { folder: &folder, comparison: &comparison, encoding: self.encoding }
                .read(self.need)?,
        );
        let problem = say!("manifest-no-cases", name);
        let generated_cases = self.generated_cases(&entry, &cases)?;
        let are_cases_withheld = entry.all_cases_hidden && cases.is_empty();
        let has_none = !is_by_hand
            && !are_cases_withheld
            && cases.is_empty()
            && generated_cases.unwrap_or(0) == 0;
        document.refuse(has_none.then_some(&entry.name), &problem)?;
        let points = self.points(&entry, stated_points, &cases)?;
        let blank_reason = entry.unfit.iter().find(|reason| reason.get_ref().trim().is_empty());
        document.refuse(blank_reason, &say!("manifest-blank-unfit"))?;
        let rules: Vec<_> = entry
            .rules
            .drain(..)
            .map(|rule| policy::rule(document, rule, points))
            .collect::<Result<_>>()?;
        recipe.counts_warnings =
            rules.iter().any(|rule| matches!(rule.demand, Demand::NoWarnings(_)));
        let mut exercise = Exercise {
            name,
            other_files: self.other_files(&entry, &file, &recipe)?,
            variants: Vec::new(),
            file,
            points: Points::rounded(points),
            rubric,
            comparison,
            reference,
            generator,
            generated_cases,
            hidden_generated_cases: self.hidden_generated_cases(&entry, generated_cases)?,
            samples: programs.samples(entry.samples.take().unwrap_or_default(), &recipe),
            outdated_cases: Vec::new(),
            unfit: entry.unfit.drain(..).map(Spanned::into_inner).collect(),
            recipe,
            rules,
            memory_clean: entry.memory_clean.unwrap_or(false),
            unset_memory_cost: document
                .within(entry.unset_memory_cost.take(), 0.0..=points)?
                .map(Points::rounded),
            unusable_keys: Vec::new(),
            check_exit_code: entry.check_exit_code.unwrap_or(false),
            is_time_scaled: entry.time_limit.is_none(),
            is_output_scaled: entry.output_limit.is_none(),
            withheld_cases: entry.withheld_cases,
            limits: self.limits(entry)?,
            cases: Vec::new(),
            are_cases_withheld,
        };
        for case in &mut cases {
            case.hidden |= exercise.hides_by_count(case);
        }
        exercise.cases = cases;
        if self.need == Need::ExpectedOutputs {
            exercise.outdated_cases = origins::outdated_cases(&folder, &exercise)?;
        }
        Ok(exercise)
    }

    /// The name of the student's file, without its folder.
    fn file(&self, entry: &Entry) -> Result<String> {
        let is_pattern = |path: &String| {
            let mut parts = path.rsplit('/');
            parts.next().is_some_and(|file| {
                is_plain_name(file) && !file.replacen("{id}", "", 1).contains(['{', '}'])
            }) && parts.all(|folder| is_plain_name(folder) && plain_name(folder) == folder)
        };
        let problem = &say!("manifest-file-name");
        let file = entry
            .file
            .clone()
            .map(|file| self.document.require(file, is_pattern, problem))
            .transpose()?;
        Ok(file_name(&file.unwrap_or_default()).to_owned())
    }

    /// The points of the tests. Without the key, they are those of the checks.
    fn points(&self, entry: &Entry, stated: Option<f64>, cases: &[Case]) -> Result<f64> {
        let (checks, others): (Vec<_>, Vec<_>) =
            cases.iter().partition(|case| case.check.is_some());
        let of_checks = checks
            .iter()
            .flat_map(|case| &case.check)
            .map(|check| check.points)
            .sum::<Points>()
            .as_f64();
        let points = stated.unwrap_or(of_checks);
        if !others.is_empty()
            && let Some(key) = entry.checks.as_ref()
        {
            let problem = say!("manifest-points-of-checks", of_checks);
            self.document.refuse((points <= of_checks).then_some(key), &problem)?;
            let names: HashSet<_> = others.iter().map(|case| &case.name).collect();
            if let Some(both) = checks.iter().find(|check| names.contains(&check.name)) {
                return Err(self
                    .document
                    .mistake(key.span(), &say!("manifest-check-and-case", both = both.name)));
            }
        }
        Ok(points)
    }

    fn other_files(&self, entry: &Entry, file: &str, recipe: &Recipe) -> Result<Vec<String>> {
        let problem = &say!("manifest-needs-one-file");
        self.document.refuse(
            entry.other_endings.first().filter(|_| !recipe.is_single_file() || file.is_empty()),
            problem,
        )?;
        let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
        Ok(entry
            .other_endings
            .iter()
            .map(|it| format!("{stem}.{}", it.get_ref().trim_start_matches('.').to_lowercase()))
            .collect())
    }

    fn check_needed_keys(&self, entry: &Entry, is_by_hand: bool) -> Result<()> {
        let document = self.document;
        if !is_by_hand {
            document
                .refuse(entry.file.is_none().then_some(&entry.name), &say!("manifest-no-file"))?;
            let lacks_points = entry.points.is_none() && entry.checks.is_none();
            return document
                .refuse(lacks_points.then_some(&entry.name), &say!("manifest-no-points"));
        }
        let problem = &say!("manifest-not-run");
        let texts = [&entry.reference, &entry.generator, &entry.build, &entry.run];
        document.refuse(texts.into_iter().flatten().next(), problem)?;
        document.refuse(entry.compare.as_ref(), problem)?;
        document.refuse(entry.rules.first(), problem)?;
        let is_document = |file: &&Spanned<String>| {
            NOT_TEXT.iter().any(|ending| file.get_ref().to_lowercase().ends_with(ending))
        };
        document.refuse(entry.file.as_ref().filter(is_document), &say!("manifest-only-text"))
    }

    fn comparison(&self, entry: &mut Entry) -> Result<Comparison> {
        let document = self.document;
        let mode = entry.compare.as_ref().map_or(Mode::Lines, |mode| *mode.get_ref());
        if mode != Mode::Tokens {
            document.refuse(entry.tolerance.as_ref(), &say!("manifest-needs-tokens"))?;
        }
        if mode != Mode::Checker {
            document.refuse(entry.checker.as_ref(), &say!("manifest-needs-checker"))?;
        }
        let facts = entry.facts.take().unwrap_or_default();
        if mode == Mode::Facts {
            document.refuse(
                entry.compare.as_ref().filter(|_| facts.is_empty()),
                &say!("manifest-no-facts"),
            )?;
        } else {
            let problem = &say!("manifest-needs-facts");
            document.refuse(facts.keys().next().or(entry.asks_again.as_ref()), problem)?;
            document.refuse(entry.credit.as_ref(), problem)?;
            document.refuse(entry.near_misses.as_ref(), problem)?;
        }
        Ok(match mode {
            Mode::Exact => Comparison::Exact,
            Mode::Lines => Comparison::Lines,
            Mode::LinesAnyOrder => Comparison::LinesAnyOrder,
            Mode::Tokens => Comparison::Tokens {
                tolerance: document.within(entry.tolerance.take(), 0.0..=1e9)?.unwrap_or(1e-6),
            },
            Mode::Facts => Comparison::Facts(self.fact_sheet(entry, facts)?.into()),
            Mode::Files => Comparison::Files,
            Mode::Checker => {
                let unnamed = if entry.checker.is_none() { entry.compare.as_ref() } else { None };
                document.refuse(unnamed, &say!("manifest-name-checker"))?;
                Comparison::Checker(self.programs().tool(
                    entry.checker.as_ref().with_context(|| say!("manifest-no-checker"))?,
                    None,
                )?)
            }
        })
    }

    fn fact_sheet(&self, entry: &Entry, facts: FactEntries) -> Result<FactSheet> {
        let has_credit_by_fact =
            entry.credit.as_ref().is_some_and(|credit| *credit.get_ref() == Credit::Facts);
        Ok(FactSheet {
            facts: facts::read(self.document, facts, has_credit_by_fact)?,
            asks_again: entry
                .asks_again
                .as_ref()
                .map(|text| facts::plain_pattern(self.document, text))
                .transpose()?,
            has_credit_by_fact,
            asks_about_near_misses: entry
                .near_misses
                .as_ref()
                .is_none_or(|near| *near.get_ref() == NearMisses::Ask),
        })
    }

    fn programs(&self) -> Programs<'_> {
        Programs { document: self.document, folder: self.folder }
    }

    fn generated_cases(&self, entry: &Entry, cases: &[Case]) -> Result<Option<usize>> {
        let document = self.document;
        let unanswered = if entry.reference.is_none() { entry.generator.as_ref() } else { None };
        document.refuse(unanswered, &say!("manifest-generator-needs-reference"))?;
        let Some(count) = &entry.generated_cases else { return Ok(None) };
        document.refuse(
            entry.generator.is_none().then_some(count),
            &say!("manifest-needs-generator"),
        )?;
        let wanted = document.require(
            count.clone(),
            |&count| count <= 999,
            &say!("manifest-generated-range"),
        )?;
        let stored = cases.iter().filter(|case| case.is_generated()).count();
        let is_behind = self.need == Need::ExpectedOutputs && stored != wanted;
        document.refuse(
            is_behind.then_some(count),
            &say!("manifest-generated-stored", count = stored),
        )?;
        Ok(Some(wanted))
    }

    fn hidden_generated_cases(&self, entry: &Entry, generated: Option<usize>) -> Result<usize> {
        let Some(count) = entry.hidden_generated_cases.clone() else { return Ok(0) };
        let is_within = |count: &usize| generated.is_some_and(|generated| *count <= generated);
        self.document.require(count, is_within, &say!("manifest-hidden-generated"))
    }

    fn limits(&self, entry: Entry) -> Result<Limits> {
        let bytes = |mebibytes, most| -> Result<Option<u64>> {
            Ok(self
                .document
                .within(mebibytes, 0.01..=most)?
                .map(|mebibytes| (mebibytes * MIB as f64) as u64))
        };
        let cpu = match self.document.within(entry.time_limit, 0.01..=86_400.0)? {
            Some(seconds) => Duration::from_secs_f64(seconds),
            None => time_limit::default(&self.folder.join(entry.name.get_ref()))?,
        };
        let stack =
            self.document.within(entry.stack_limit, 1.0..=(Limits::LARGEST_STACK / MIB) as f64)?;
        let stack = stack.map_or(Limits::USUAL_STACK, |mebibytes| (mebibytes * MIB as f64) as u64);
        let usual_memory = 256 * MIB + stack.saturating_sub(Limits::USUAL_STACK);
        let limits = Limits {
            cpu,
            idle: cpu,
            memory: bytes(entry.memory_limit, 1e6)?.unwrap_or(usual_memory),
            stack,
            output: bytes(entry.output_limit, 1024.0)?.unwrap_or(MIB),
            disk: bytes(entry.disk_limit, 1024.0)?.unwrap_or(16 * MIB),
            processes: 32,
        };
        Ok(limits.with_cpu(cpu))
    }
}
