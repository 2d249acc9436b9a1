//! Remembers what jobs did, and what was concluded from them, so that no work is done twice.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use anyhow::Result;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Job, Program};
use crate::model::{MIB, Termination, Transcript};

type Key = [u8; 32];
/// An entry stays encoded until it is asked for, since a regrade asks for few.
type Entries = BTreeMap<Key, ByteBuf>;

pub struct JobCache {
    /// Stands for what a job depends on besides its content, such as the compiler.
    salt: Key,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    entries: Entries,
    used: BTreeSet<Key>,
    has_news: bool,
}

/// The jobs that a conclusion rests on.
#[derive(Default, Deserialize, Serialize)]
pub(super) struct Trail {
    jobs: BTreeSet<Key>,
    /// The machine's programs among them, and when each was last changed.
    tools: BTreeMap<PathBuf, Option<SystemTime>>,
    pub may_have_fault: bool,
}

impl JobCache {
    /// Anything unreadable in `stored` only costs time.
    pub fn new(salt: Key, stored: &[u8]) -> Self {
        let body = Self::is_intact(&salt, stored).then(|| &stored[size_of::<Key>()..]);
        let entries = body.and_then(|body| postcard::from_bytes(body).ok()).unwrap_or_default();
        Self { salt, state: Mutex::new(State { entries, ..State::default() }) }
    }

    /// Whether these bytes were stored with this salt, and are whole.
    pub fn is_intact(salt: &Key, stored: &[u8]) -> bool {
        stored
            .split_first_chunk()
            .is_some_and(|(checksum, body)| blake3::keyed_hash(salt, body) == *checksum as Key)
    }

    /// For work that only adds to what is stored.
    pub fn keep_everything(&self) {
        let mut state = lock(&self.state);
        state.used = state.entries.keys().copied().collect();
    }

    /// What to store: only what was asked for this time. `None` if that is what is stored already.
    pub fn to_bytes(&self) -> Result<Option<Vec<u8>>> {
        let state = lock(&self.state);
        let used: BTreeMap<_, _> =
            state.entries.iter().filter(|(key, _)| state.used.contains(*key)).collect();
        if !state.has_news && used.len() == state.entries.len() {
            return Ok(None);
        }
        let body = postcard::to_stdvec(&used)?;
        Ok(Some([blake3::keyed_hash(&self.salt, &body).as_bytes(), &body[..]].concat()))
    }

    pub(super) fn job(
        &self,
        job: &Job,
        is_kept: bool,
        trail: &Mutex<Trail>,
        run: impl FnOnce() -> Result<Transcript>,
    ) -> Result<Transcript> {
        let tool = match &job.program {
            Program::Installed(path) | Program::Interpreted { interpreter: path, .. } => {
                Some((path.clone(), changed_at(path)))
            }
            Program::Built { .. } => None,
        };
        let key = key_of(&(job, &tool))?;
        let transcript = match self.get(&key) {
            Some(known) => Ok(known),
            None if is_kept => self.run_and_keep(key, job, run),
            None => run(),
        };
        let mut trail = lock(trail);
        trail.jobs.insert(key);
        trail.tools.extend(tool);
        trail.may_have_fault |=
            transcript.as_ref().map_or(true, |transcript| may_be_a_fault(job, transcript));
        transcript
    }

    fn run_and_keep(
        &self,
        key: Key,
        job: &Job,
        run: impl FnOnce() -> Result<Transcript>,
    ) -> Result<Transcript> {
        let transcript = run()?;
        let files = transcript.files.values().map(Vec::len).sum::<usize>();
        let size = transcript.stdout.len() + transcript.stderr.len() + files;
        if !may_be_a_fault(job, &transcript) && (size as u64) < MIB {
            self.insert(key, &transcript)?;
        }
        Ok(transcript)
    }

    /// What was concluded from `given`, unless a tool has changed since.
    pub(super) fn conclusion<T: DeserializeOwned>(&self, given: &impl Serialize) -> Option<T> {
        let (trail, json): (Trail, ByteBuf) = self.get(&key_of(given).ok()?)?;
        if trail.tools.iter().any(|(path, then)| changed_at(path) != *then) {
            return None;
        }
        // They are needed again when one case changes.
        lock(&self.state).used.extend(trail.jobs);
        serde_json::from_slice(&json).ok()
    }

    pub(super) fn keep_conclusion(
        &self,
        given: &impl Serialize,
        trail: &Mutex<Trail>,
        conclusion: &impl Serialize,
    ) -> Result<()> {
        let trail = lock(trail);
        if trail.may_have_fault {
            return Ok(());
        }
        // The model's types leave out fields, which only a format with names can read back.
        self.insert(key_of(given)?, &(&*trail, ByteBuf::from(serde_json::to_vec(conclusion)?)))
    }

    fn get<T: DeserializeOwned>(&self, key: &Key) -> Option<T> {
        let mut state = lock(&self.state);
        let value = postcard::from_bytes(state.entries.get(key)?).ok()?;
        state.used.insert(*key);
        Some(value)
    }

    fn insert(&self, key: Key, value: &impl Serialize) -> Result<()> {
        let bytes = postcard::to_stdvec(value)?;
        let mut state = lock(&self.state);
        state.entries.insert(key, bytes.into());
        state.used.insert(key);
        state.has_news = true;
        Ok(())
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn key_of(given: &impl Serialize) -> Result<Key> {
    Ok(*blake3::hash(&postcard::to_stdvec(given)?).as_bytes())
}

fn changed_at(tool: &Path) -> Option<SystemTime> {
    tool.metadata().and_then(|tool| tool.modified()).ok()
}

/// A tool may fail, and any program may be killed, through the machine's fault.
fn may_be_a_fault(job: &Job, transcript: &Transcript) -> bool {
    match job.program {
        Program::Installed(_) | Program::Interpreted { .. } => {
            transcript.termination != Termination::Exited(0)
        }
        Program::Built { .. } => transcript.termination == Termination::Signalled(libc::SIGKILL),
    }
}
