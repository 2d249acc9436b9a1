//! Checks that shards are all of one run, and joins them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{ledgers, name_shards};
use crate::model::{Class, History, Shard};
use crate::store::{self, Lock, Results};
use crate::terminal::say;

/// The finished results of one `--shard` run.
pub struct Part {
    /// As the user wrote it.
    folder: PathBuf,
    results: Results,
    pub class: Class,
    pub shard: Shard,
    _lock: Lock,
}

impl Part {
    pub fn open(folder: &Path) -> Result<Self> {
        let (results, lock) = Results::open_at_rest(folder)?;
        let class = results.class()?;
        let shard =
            class.shard.with_context(|| say!("merge-not-a-shard", path = folder.display()))?;
        Ok(Self { folder: folder.to_owned(), results, class, shard, _lock: lock })
    }

    /// Whether every record can be read, and none holds a fault that another try might cure.
    pub fn is_sound(&self) -> bool {
        self.class
            .records
            .values()
            .all(|name| self.results.record(name).is_ok_and(|record| record.fault().is_none()))
    }
}

/// What keeps two runs from being shares of the same one.
pub fn differences(one: &Class, other: &Class) -> Vec<String> {
    let traits = |class: &Class| {
        let provenance = class.provenance.clone();
        [
            (say!("merge-trait-assignment"), provenance.assignment),
            (say!("merge-trait-language"), class.setting.language.code().to_owned()),
            (say!("merge-trait-submissions"), provenance.submissions),
            // Input that is nobody's is in no fingerprint, but may be somebody's work.
            (
                say!("merge-trait-notes"),
                class
                    .notices
                    .iter()
                    .filter(|each| !each.is_about_the_assignment())
                    .count()
                    .to_string(),
            ),
            (say!("merge-trait-grader"), provenance.grader),
            (say!("merge-trait-compiler"), provenance.compiler),
        ]
    };
    let unlike = traits(one).into_iter().zip(traits(other)).filter(|(one, other)| one != other);
    unlike.map(|((what, one), (_, other))| say!("merge-difference", what, one, other)).collect()
}

/// Every shard of one run, in order. There is at least one.
pub struct Shards(Vec<Part>);

impl Shards {
    /// An `Err` names every problem, a line each.
    pub fn open(folders: &[PathBuf]) -> Result<Self> {
        let (mut parts, mut problems) = (Vec::new(), Vec::new());
        for folder in folders {
            match Part::open(folder) {
                Ok(part) => parts.push(part),
                Err(problem) => problems.push(format!("{problem:#}")),
            }
        }
        parts.sort_by_key(|part| part.shard.number);
        problems.extend(misfits(&parts));
        if !problems.is_empty() {
            bail!("{}:\n  {}", say!("merge-nothing"), problems.join("\n  "));
        }
        ensure!(!parts.is_empty(), say!("merge-name-shards"));
        Ok(Self(parts))
    }

    /// What all of them agree on. Its records are only those of the first.
    pub fn class(&self) -> &Class {
        &self.0[0].class
    }

    /// Every shard has the whole class's.
    pub fn history(&self) -> Result<History> {
        self.0[0].results.history().with_context(|| say!("merge-nothing"))
    }

    pub fn results(&self) -> Vec<&Results> {
        self.0.iter().map(|part| &part.results).collect()
    }

    /// Stores the records in `results`, whose lock for a run must be held. Returns the whole class.
    pub fn copy_records(&self, results: &Results) -> Result<Class> {
        let mut class = Class { shard: None, ..self.class().clone() };
        let writer = results.record_writer();
        for part in &self.0 {
            for (id, name) in &part.class.records {
                class.records.insert(
                    id.clone(),
                    writer
                        .add(part.results.record(name).with_context(|| say!("merge-nothing"))?)?,
                );
            }
            class.hand_ins.extend(part.class.hand_ins.clone());
        }
        writer.finish()?;
        Ok(class)
    }

    pub fn copy_decisions(&self, results: &Results) -> Result<()> {
        let _others = results.lock_for_reading()?;
        results.add_decisions(
            &ledgers::lacking(results, &self.results()).with_context(|| say!("merge-nothing"))?,
        )
    }

    pub fn copy_caches(&self, results: &Results) {
        for part in &self.0 {
            for id in part.class.records.keys() {
                if let Ok(cache) = std::fs::read(part.results.cache_file(id)) {
                    store::replace_cache(&results.cache_file(id), &cache);
                }
            }
        }
    }
}

fn misfits(parts: &[Part]) -> Vec<String> {
    let Some(first) = parts.first() else { return Vec::new() };
    let count = first.shard.count;
    let both = |one: &Part, other: &Part| {
        say!("one-and-other", path = one.folder.display(), other_path = other.folder.display())
    };
    if let Some(other) = parts.iter().find(|part| part.shard.count != count) {
        return vec![say!(
            "merge-other-count",
            other = both(first, other),
            count,
            other_count = other.shard.count
        )];
    }
    let mut problems = Vec::new();
    for (before, part) in parts.iter().zip(&parts[1..]) {
        if before.shard == part.shard {
            problems.push(say!(
                "merge-same-shard",
                part = both(before, part),
                number = part.shard.number,
                count
            ));
        }
        let differences = differences(&first.class, &part.class);
        if !differences.is_empty() {
            problems.push(say!(
                "merge-differ-in",
                part = both(first, part),
                differences = differences.join(", ")
            ));
        }
    }
    let present: BTreeSet<_> = parts.iter().map(|part| part.shard.number).collect();
    if present.len() < count as usize {
        let missing = name_shards((1..=count).filter(|number| !present.contains(number)));
        problems.push(say!("merge-missing", missing, count));
    }
    problems
}
