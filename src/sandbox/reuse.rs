//! Keeps a workspace that a run left untouched for the same program's next case.
//!
//! Making and removing one costs a fifth of a small program's run.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::time::SystemTime;

use anyhow::Result;

use super::job::{Job, Program, Tier};
use super::workspace::{FOLDERS, PROGRAM, Workspace};

/// A workspace, and what tells whether it is still as it was made.
pub struct ReusableWorkspace {
    pub workspace: Workspace,
    /// Absent if the job brought files, which the next case would not have.
    made: Option<Made>,
}

struct Made {
    image: Vec<u8>,
    disk: u64,
    stamps: Vec<[i64; 4]>,
}

impl ReusableWorkspace {
    /// `kept` must be untouched. It is used if it is what would be made for `job`.
    pub fn for_job(job: &Job, tier: Tier, kept: Option<Self>) -> Result<Self> {
        let image = match &job.program {
            Program::Built { image, .. } if job.files.is_empty() => Some(image),
            _ => None,
        };
        let fits = |made: &Made| Some(&made.image) == image && made.disk == job.limits.disk;
        // One that does not fit is removed here, as the new one is mounted in the same place.
        if let Some(kept) = kept.filter(|kept| kept.made.as_ref().is_some_and(fits)) {
            return Ok(kept);
        }
        let workspace = Workspace::create(job, tier)?;
        let Some(image) = image else { return Ok(Self { workspace, made: None }) };
        // The clock that stamps files is coarse, and a change within its tick has to show too.
        contents(&workspace)
            .try_for_each(|path| File::open(path)?.set_modified(SystemTime::UNIX_EPOCH))?;
        let made =
            Made { image: image.clone(), disk: job.limits.disk, stamps: stamps(&workspace)? };
        Ok(Self { workspace, made: Some(made) })
    }

    /// No process of the job's may be left.
    pub fn is_untouched(&self) -> bool {
        self.made
            .as_ref()
            .is_some_and(|made| stamps(&self.workspace).is_ok_and(|now| now == made.stamps))
    }
}

fn contents(workspace: &Workspace) -> impl Iterator<Item = PathBuf> {
    let base = workspace.base();
    FOLDERS.into_iter().chain([".", PROGRAM]).map(move |name| base.join(name))
}

fn stamps(workspace: &Workspace) -> io::Result<Vec<[i64; 4]>> {
    let stamp =
        |file: fs::Metadata| [file.mode().into(), file.mtime(), file.ctime(), file.ctime_nsec()];
    contents(workspace).map(|path| fs::symlink_metadata(path).map(stamp)).collect()
}
