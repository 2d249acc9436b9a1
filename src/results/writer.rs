//! Rewrites the reports on disk behind a server's back, so that nobody waits for them.

use std::sync::mpsc::{RecvTimeoutError, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::catch_up;
use crate::store::Results;
use crate::terminal::{say, warn};

/// The lowest there is, so that pages come first.
const PRIORITY: i32 = 19;
/// While hand-ins keep coming, the class's files are always behind. So each writing is followed by
/// a rest.
const REST_PER_WRITING: u32 = 10;
const LONGEST_REST: Duration = Duration::from_secs(10);
/// After so long with no change, the records that are kept in memory are freed.
const QUIET_TIME: Duration = Duration::from_secs(300);

pub struct Writer(SyncSender<()>);

impl Writer {
    /// It starts with what an earlier server may have left unwritten.
    pub fn start(results: Results) -> Result<Self> {
        let yield_to_others =
            |_| rustix::process::setpriority_process(None, PRIORITY).unwrap_or_default();
        let threads = rayon::ThreadPoolBuilder::new().start_handler(yield_to_others).build()?;
        let (sender, calls) = sync_channel(1);
        std::thread::spawn(move || {
            loop {
                match calls.recv_timeout(QUIET_TIME) {
                    Ok(()) => threads.install(|| write_and_rest(&results)),
                    Err(RecvTimeoutError::Timeout) => results.forget(),
                    Err(RecvTimeoutError::Disconnected) => return,
                }
            }
        });
        let writer = Self(sender);
        writer.wake();
        Ok(writer)
    }

    /// If a call is waiting already, that one will do.
    pub fn wake(&self) {
        self.0.try_send(()).unwrap_or_default();
    }
}

fn write_and_rest(results: &Results) {
    let started = Instant::now();
    if let Err(error) = catch_up(results) {
        warn(&say!("reports-behind", error = format!("{error:#}")));
    }
    std::thread::sleep((started.elapsed() * REST_PER_WRITING).min(LONGEST_REST));
}
