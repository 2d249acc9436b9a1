//! Checks that shards are all of one run, and joins them.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{ledgers, name_shards};
use crate::model::{Class, History, Shard};
use crate::store::{self, Lock, Results};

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
        let shard = class.shard.with_context(|| format!("{} holds a whole class, not a shard", folder.display()))?;
        Ok(Self { folder: folder.to_owned(), results, class, shard, _lock: lock })
    }

    /// Whether every record can be read, and none holds a fault that another try might cure.
    pub fn is_sound(&self) -> bool {
        self.class.records.values().all(|name| self.results.record(name).is_ok_and(|record| record.fault().is_none()))
    }
}

/// What keeps two runs from being shares of the same one.
pub fn differences(one: &Class, other: &Class) -> Vec<String> {
    let traits = |class: &Class| {
        let provenance = class.provenance.clone();
        [
            ("assignment", provenance.assignment),
            ("language", format!("{:?}", class.setting.language).to_lowercase()),
            ("submissions", provenance.submissions),
            // Input that is nobody's is in no fingerprint, but may be somebody's work.
            (
                "notes on the submissions",
                class.notices.iter().filter(|each| !each.is_about_the_assignment()).count().to_string(),
            ),
            ("grader", provenance.grader),
            ("compiler", provenance.compiler),
        ]
    };
    let unlike = traits(one).into_iter().zip(traits(other)).filter(|(one, other)| one != other);
    unlike.map(|((what, one), (_, other))| format!("{what} (`{one}` and `{other}`)")).collect()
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
            bail!("nothing was merged:\n  {}", problems.join("\n  "));
        }
        ensure!(!parts.is_empty(), "name the shards' folders");
        Ok(Self(parts))
    }

    /// What all of them agree on. Its records are only those of the first.
    pub fn class(&self) -> &Class {
        &self.0[0].class
    }

    /// Every shard has the whole class's.
    pub fn history(&self) -> Result<History> {
        self.0[0].results.history().context("nothing was merged")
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
                class.records.insert(id.clone(), writer.add(part.results.record(name).context("nothing was merged")?)?);
            }
            class.hand_ins.extend(part.class.hand_ins.clone());
        }
        writer.finish()?;
        Ok(class)
    }

    pub fn copy_decisions(&self, results: &Results) -> Result<()> {
        let _others = results.lock_for_reading()?;
        results.add_decisions(&ledgers::lacking(results, &self.results()).context("nothing was merged")?)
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
    let both = |one: &Part, other: &Part| format!("{} and {}", one.folder.display(), other.folder.display());
    if let Some(other) = parts.iter().find(|part| part.shard.count != count) {
        return vec![format!(
            "{} differ in the number of shards ({count} and {})",
            both(first, other),
            other.shard.count
        )];
    }
    let mut problems = Vec::new();
    for (before, part) in parts.iter().zip(&parts[1..]) {
        if before.shard == part.shard {
            problems.push(format!("{} are both shard {} of {count}", both(before, part), part.shard.number));
        }
        let differences = differences(&first.class, &part.class);
        if !differences.is_empty() {
            problems.push(format!("{} differ in {}", both(first, part), differences.join(", ")));
        }
    }
    let present: BTreeSet<_> = parts.iter().map(|part| part.shard.number).collect();
    if present.len() < count as usize {
        let missing = name_shards((1..=count).filter(|number| !present.contains(number)));
        problems.push(format!("missing: {missing} of {count}"));
    }
    problems
}
