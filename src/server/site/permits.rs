//! Keeps one person's requests from using up the server's threads or memory.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::Semaphore;

use crate::site::Person;
use crate::site::limits::UPLOADS_PER_MINUTE;

const PAGES_AT_ONCE: usize = 4;
/// The uploads that are in memory at once may have so many MiB. Those under 1 MiB are not counted.
const MEBIBYTES_AT_ONCE: usize = 48;
const MINUTE: Duration = Duration::from_secs(60);

pub struct Permits {
    pub mebibytes: Semaphore,
    /// Each unpacking starts a process.
    pub unpacking: Arc<Semaphore>,
    by_person: Mutex<HashMap<String, Arc<OwnTurns>>>,
}

pub struct OwnTurns {
    pub pages: Arc<Semaphore>,
    pub upload: Arc<Semaphore>,
    /// The times of the last minute, the oldest first.
    upload_times: Mutex<VecDeque<Instant>>,
}

impl Permits {
    pub fn new(cores: usize) -> Self {
        let (mebibytes, unpacking) =
            (Semaphore::new(MEBIBYTES_AT_ONCE), Semaphore::new(cores.clamp(2, 8)).into());
        Self { mebibytes, unpacking, by_person: Mutex::default() }
    }

    pub fn of(&self, person: &Person) -> Arc<OwnTurns> {
        let new = || OwnTurns {
            pages: Semaphore::new(PAGES_AT_ONCE).into(),
            upload: Semaphore::new(1).into(),
            upload_times: Mutex::default(),
        };
        let mut by_person = self.by_person.lock().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(by_person.entry(person.key()).or_insert_with(|| new().into()))
    }
}

impl OwnTurns {
    /// Counts an upload, unless there were too many in the last minute.
    pub fn may_upload(&self) -> bool {
        let mut times = self.upload_times.lock().unwrap_or_else(PoisonError::into_inner);
        times.retain(|time| time.elapsed() < MINUTE);
        let has_room = times.len() < UPLOADS_PER_MINUTE;
        if has_room {
            times.push_back(Instant::now());
        }
        has_room
    }
}
