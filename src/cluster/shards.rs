//! Checks that shards are all of one run, and joins them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::{ledgers, name_shards};
use crate::model::{Attempt, Class, Record, Shard};
use crate::store::{Lock, Results};

/// The finished results of one `--shard` run.
pub struct Part {
    /// As the user wrote it.
    folder: PathBuf,
    results: Results,
    pub class: Class,
    pub shard: Shard,
    _lock: Option<Lock>,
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
        self.class.records.values().all(|name| self.results.record(name).is_ok_and(|record| fault(&record).is_none()))
    }
}

/// Why the grader or the machine left some of the student's work ungraded.
fn fault(record: &Record) -> Option<&String> {
    let mut attempts = record.exercises.iter().map(|exercise| &exercise.attempt);
    attempts.find_map(|attempt| if let Attempt::Ungraded(reason) = attempt { Some(reason) } else { None })
}

/// What keeps two runs from being shares of the same one.
pub fn differences(one: &Class, other: &Class) -> Vec<String> {
    let traits = |class: &Class| {
        let provenance = class.provenance.clone();
        [
            ("assignment", provenance.assignment),
            ("submissions", provenance.submissions),
            // Input that is nobody's is in no fingerprint, but may be somebody's work.
            (
                "notes on the submissions",
                class
                    .notices
                    .iter()
                    .filter(|each| !each.is_about_the_assignment() && !each.is_about_the_folder())
                    .count()
                    .to_string(),
            ),
            ("grader", provenance.grader),
            ("compiler", provenance.compiler),
            ("language", format!("{:?}", class.setting.language).to_lowercase()),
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

    /// Copies the records and decisions into `results`, whose lock for a run must be held.
    /// Returns the whole class, and for each student with a fault the id and the reason.
    pub fn join_into(&self, results: &Results) -> Result<(Class, Vec<String>)> {
        let (mut records, mut faults) = (BTreeMap::new(), Vec::new());
        for part in &self.0 {
            for (id, name) in &part.class.records {
                let record = part.results.record(name).context("nothing was merged")?;
                faults.extend(fault(&record).map(|reason| format!("{id}: {reason}")));
                records.insert(id.clone(), results.add_record(record)?);
            }
        }
        let _reports = results.lock_for_reading()?;
        let sources: Vec<_> = self.0.iter().map(|part| &part.results).collect();
        results.add_decisions(&ledgers::lacking(results, &sources).context("nothing was merged")?)?;
        let renamed = self.0.iter().flat_map(|part| part.class.renamed.clone()).collect();
        let mut class = Class { records, renamed, dropped: BTreeMap::new(), shard: None, ..self.0[0].class.clone() };
        class.notices.retain(|notice| !notice.is_about_the_folder());
        Ok((class, faults))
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
