//! Opens results of formats 1 to 5, which kept conclusions as JSON files under `.grader/`, and no
//! hand-ins.
//!
//! They are read into a database in memory, so that looking at old results changes nothing. The
//! first command that changes them stores that database, and removes the old files.

mod attempts;
mod questions;
mod records;
mod reports;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::database::{Damaged, Database, set_document};
use super::records::RecordWriter;
use super::replace::{draft, naming, persist_durably};
use super::similarity::SIMILARITY;
use super::{CLASS, decisions, history};
use crate::model::{
    Class, Entry, Ground, Ignored, Provenance, RECORD_FILE, Setting, Shard, Similarity, short_id,
};
use crate::terminal::say;
use records::OldRecord;

const OLD_CLASS: &str = ".grader/class.json";
const OLD_RECORDS: &str = ".grader/records";
const OLD_SIMILARITY: &str = ".grader/similarity.json";

#[derive(Deserialize)]
struct OldClass {
    setting: Setting,
    /// The name of each student's file, by id.
    records: BTreeMap<String, String>,
    /// The same for those whom the last run left out.
    #[serde(default)]
    dropped: BTreeMap<String, String>,
    /// Today's id, by one that the student had before.
    #[serde(default)]
    renamed: BTreeMap<String, String>,
    notices: Vec<Value>,
    ignored: Vec<Ignored>,
    provenance: Provenance,
    shard: Option<Shard>,
}

pub fn is_old(folder: &Path) -> bool {
    folder.join(OLD_CLASS).is_file()
}

pub fn migrated(folder: &Path) -> Result<Database> {
    let old: OldClass = read_versioned(&folder.join(OLD_CLASS))?;
    let database = Database::in_memory(&folder.join(OLD_CLASS))?;
    let (writer, mut names, mut all) = (RecordWriter::new(&database), BTreeMap::new(), Vec::new());
    let files = old
        .records
        .iter()
        .chain(old.dropped.iter().filter(|(id, _)| !old.records.contains_key(*id)));
    for (id, mut record) in records::read_all(&folder.join(OLD_RECORDS), files)? {
        if old.records.contains_key(&id) {
            names.insert(id, writer.add(record.record.clone())?);
        }
        record.record.take_evidence();
        all.push(record);
    }
    writer.finish()?;

    let (history, hand_ins) = attempts::history_of(&all, &old.setting, &old.notices);
    let class = Class {
        exercises: records::outline(&all, &old.records),
        setting: old.setting,
        records: names,
        hand_ins,
        way_to_assignment: None,
        notices: old
            .notices
            .into_iter()
            .filter_map(|notice| serde_json::from_value(notice).ok())
            .collect(),
        ignored: old.ignored,
        provenance: Provenance { submissions: history.fingerprint(), ..old.provenance },
        shard: old.shard,
    };
    let ground = ground(&class, &decisions::read(folder)?, &all, &old.renamed);
    let similarity = similarity(folder, &old.records, &class)?;
    database.write(|tables| {
        history::add(tables, &history)?;
        tables.execute("INSERT INTO grounds (json) VALUES (?1)", [serde_json::to_vec(&ground)?])?;
        if let Some(similarity) = &similarity {
            set_document(tables, SIMILARITY, similarity)?;
        }
        set_document(tables, CLASS, &class)
    })?;
    Ok(database)
}

fn ground(
    class: &Class,
    entries: &[Entry],
    records: &[OldRecord],
    renamed: &BTreeMap<String, String>,
) -> Ground {
    let mut ground = Ground::of(class, entries);
    for (earlier, today) in
        renamed.iter().filter(|(earlier, _)| !class.records.contains_key(*earlier))
    {
        ground
            .hand_ins
            .insert(earlier.clone(), class.hand_ins.get(today).cloned().unwrap_or_default());
    }
    for OldRecord { record, .. } in records {
        ground.add_questions(record, entries, |asked| Some(asked.id()));
        questions::add_old_answers(&mut ground, record, entries);
    }
    ground
}

fn similarity(
    folder: &Path,
    old_names: &BTreeMap<String, String>,
    class: &Class,
) -> Result<Option<Similarity>> {
    let path = folder.join(OLD_SIMILARITY);
    if !path.is_file() {
        return Ok(None);
    }
    let mut found: Similarity = match read_versioned(&path) {
        // `grader similarity` makes it again.
        Err(error) if error.is::<Damaged>() => return Ok(None),
        read => read?,
    };
    if found.work == short_id(String::from_iter(old_names.values().map(String::as_str))) {
        found.work = class.work();
    }
    Ok(Some(found))
}

/// Stores what [`migrated`] gave. The old files go only when it is on the disk.
pub fn store(database: &Database, folder: &Path) -> Result<()> {
    let path = folder.join(RECORD_FILE);
    let write = || {
        let draft = draft(&path, |_| Ok(()))?;
        database.copy_into(draft.path())?;
        reports::adopt(folder)?;
        persist_durably(draft, &path)
    };
    naming(&path, write())?;
    fs::remove_file(folder.join(OLD_CLASS))?;
    remove_leftovers(folder)
}

/// The old files that hold students' work.
pub fn remove_leftovers(folder: &Path) -> Result<()> {
    super::output::remove_if_present(&folder.join(OLD_RECORDS))?;
    super::output::remove_if_present(&folder.join(OLD_SIMILARITY))
}

fn read_versioned<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let bytes = fs::read(path).with_context(|| say!("cannot-read", path = path.display()))?;
    let (_, content) = versioned(&bytes, 1, path)?;
    serde_json::from_value(content).with_context(|| Damaged(path.to_owned()))
}

/// The format and the content of `json`, which comes from `path` and may have any format up to
/// `newest`.
fn versioned(json: &[u8], newest: u32, path: &Path) -> Result<(u32, Value)> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
        #[serde(default)]
        content: Value,
    }
    let Versioned { format, content } =
        serde_json::from_slice(json).with_context(|| Damaged(path.to_owned()))?;
    ensure!(format <= newest, say!("newer-format", path = path.display(), stored = format));
    Ok((format, content))
}
