//! Rewrites the reports on disk behind the server's back, so that no TA waits for them.

use std::sync::mpsc::{SyncSender, sync_channel};

use anyhow::Result;

use crate::results;
use crate::store::Results;

/// The lowest there is, so that pages come first.
const PRIORITY: i32 = 19;

pub struct Writer(SyncSender<()>);

impl Writer {
    /// It starts with what an earlier server may have left unwritten.
    pub fn start(results: Results) -> Result<Self> {
        let yield_to_others = |_| rustix::process::setpriority_process(None, PRIORITY).unwrap_or_default();
        let threads = rayon::ThreadPoolBuilder::new().start_handler(yield_to_others).build()?;
        let (sender, calls) = sync_channel(1);
        std::thread::spawn(move || {
            for () in calls {
                if let Err(error) = threads.install(|| results::catch_up(&results)) {
                    eprintln!("warning: the decisions are saved, but the reports on disk are behind: {error:#}");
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
