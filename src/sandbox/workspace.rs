//! A job's own files: made fresh, read back afterwards, then gone.

use std::ffi::CString;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use rustix::mount::{self, MountFlags, UnmountFlags};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::job::{Job, Program, Tier};
use super::namespaces::{BUILD_ROOT, RUN_ROOT, SCRATCH};
use crate::model::Files;
use crate::terminal::say;

pub const PROGRAM: &str = "bin/program";
pub const FOLDERS: [&str; 3] = ["work", "tmp", "bin"];
const MOST_NEW_FILES: usize = 1000;
const DEEPEST_FOLDER: usize = 16;
const PAGE: u64 = 4096;

pub enum Workspace {
    /// A tmpfs of limited size, mounted under the root that the job will see.
    Mounted {
        root: &'static Path,
    },
    Plain(TempDir),
}

impl Workspace {
    pub fn create(job: &Job, tier: Tier) -> Result<Self> {
        let workspace = match tier {
            Tier::Namespaces => Self::mount(job)?,
            // Root's own temporary folder may be closed to the user that the worker has become.
            _ => Self::Plain(
                TempDir::with_prefix("grader-")
                    .or_else(|_| TempDir::with_prefix_in("grader-", "/tmp"))?,
            ),
        };
        let base = workspace.base();
        for folder in FOLDERS {
            fs::create_dir(base.join(folder))?;
        }
        for (name, content) in &job.files {
            let path = base.join("work").join(name);
            fs::create_dir_all(path.parent().unwrap_or(&base))?;
            fs::write(path, content)?;
        }
        if let Program::Built { image, .. } = &job.program {
            let path = base.join(PROGRAM);
            fs::write(&path, image)?;
            fs::set_permissions(path, fs::Permissions::from_mode(0o555))?;
        }
        Ok(workspace)
    }

    fn mount(job: &Job) -> Result<Self> {
        let root = if let Program::Installed(_) = job.program { BUILD_ROOT } else { RUN_ROOT };
        let (size, inodes) = room_for(job);
        let options = CString::new(format!("size={size},nr_inodes={inodes}"))?;
        let root = Path::new(root);
        mount::mount(
            "tmpfs",
            root.join(SCRATCH),
            "tmpfs",
            MountFlags::NOSUID | MountFlags::NODEV,
            options.as_c_str(),
        )?;
        Ok(Self::Mounted { root })
    }

    /// The folder to make the job's root, if it is confined.
    pub fn root(&self) -> Option<&'static Path> {
        match self {
            Self::Mounted { root } => Some(root),
            Self::Plain(_) => None,
        }
    }

    /// The path by which the job reaches `name`.
    pub fn inside(&self, name: &str) -> PathBuf {
        match self {
            Self::Mounted { .. } => Path::new("/").join(SCRATCH).join(name),
            Self::Plain(folder) => folder.path().join(name),
        }
    }

    pub fn base(&self) -> PathBuf {
        match self {
            Self::Mounted { root } => root.join(SCRATCH),
            Self::Plain(folder) => folder.path().to_owned(),
        }
    }

    /// Whether the job has passed the disk limit. A tmpfs stops it there; a plain folder has to be
    /// measured.
    pub fn is_overfull(&self, job: &Job) -> Result<bool> {
        if let Self::Mounted { .. } = self {
            let room = rustix::fs::statvfs(self.base())?;
            return Ok(room.f_bavail == 0 || room.f_ffree == 0);
        }
        let (mut bytes, mut files) = room_for(job);
        for entry in WalkDir::new(self.base()) {
            let size = match entry.and_then(|entry| entry.metadata()) {
                Ok(file) => file.len(),
                // What cannot be measured counts as too much. A file that has just gone does not.
                Err(error)
                    if error
                        .io_error()
                        .is_some_and(|error| error.kind() == std::io::ErrorKind::NotFound) =>
                {
                    0
                }
                Err(_) => u64::MAX,
            };
            if size >= bytes || files == 0 {
                return Ok(true);
            }
            (bytes, files) = (bytes - size, files - 1);
        }
        Ok(false)
    }

    /// On a disk that is full, a job may have failed through no fault of its own.
    pub fn ensure_disk_has_room(&self) -> Result<()> {
        let Self::Plain(folder) = self else { return Ok(()) };
        ensure!(
            rustix::fs::statvfs(folder.path())?.f_bavail > 0,
            say!("disk-full", path = folder.path().display())
        );
        Ok(())
    }

    /// The plain files that the job made or changed, or `None` if it passed the disk limit.
    /// No process of the job's is left by now, so nothing can swap a file for a link.
    pub fn written_files(&self, job: &Job) -> Result<Option<Files>> {
        if self.is_overfull(job)? {
            return Ok(None);
        }
        let work = self.base().join("work");
        let (mut allowance, _) = room_for(job);
        let mut files = Files::new();
        let entries = WalkDir::new(&work).follow_root_links(false).max_depth(DEEPEST_FOLDER);
        for entry in entries.into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
            // Sparse files and hard links are larger than the room that they take.
            let Some(left) = allowance.checked_sub(entry.metadata()?.len()) else {
                return Ok(None);
            };
            allowance = left;
            let name = entry.path().strip_prefix(&work)?.to_string_lossy().into_owned();
            // A file made with no permissions is still the job's output.
            drop(fs::set_permissions(entry.path(), fs::Permissions::from_mode(0o600)));
            let content = fs::read(entry.path())?;
            if job.files.get(&name) != Some(&content) {
                files.insert(name, content);
            }
        }
        Ok(Some(files))
    }
}

/// The bytes and the files that a job may have: what it is given, and its limit.
fn room_for(job: &Job) -> (u64, usize) {
    let image = if let Program::Built { image, .. } = &job.program { image.len() } else { 0 };
    let supplied: u64 =
        job.files.values().map(Vec::len).chain([image]).map(|size| size as u64 + PAGE).sum();
    (supplied + job.limits.disk, job.files.len() * 2 + MOST_NEW_FILES)
}

impl Drop for Workspace {
    fn drop(&mut self) {
        match self {
            // If this fails, the next job's mount still covers these files.
            Self::Mounted { .. } => {
                mount::unmount(self.base(), UnmountFlags::DETACH).unwrap_or_default()
            }
            Self::Plain(folder) => {
                if fs::remove_dir_all(folder.path()).is_err() {
                    unlock(folder.path());
                }
            }
        }
    }
}

/// Makes removable the folders that a job made without permissions.
fn unlock(folder: &Path) {
    drop(fs::set_permissions(folder, fs::Permissions::from_mode(0o700)));
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    for entry in entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir())) {
        unlock(&entry.path());
    }
}
