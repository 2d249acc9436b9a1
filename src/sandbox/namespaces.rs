//! Moves the worker into namespaces of its own, with a root that holds only system files.

use std::ffi::CString;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use rustix::mount::{self, MountFlags, MountPropagationFlags, UnmountFlags};
use rustix::process::{self, DumpableBehavior, Gid, Pid, Uid, WaitOptions};
use rustix::thread::{self, UnshareFlags};

use super::view;
use crate::terminal::say;

/// The root for the toolchain's programs.
pub const BUILD_ROOT: &str = "/build";
/// The root for students' programs.
pub const RUN_ROOT: &str = "/run";
/// Where, under either root, a job's own files are mounted.
pub const SCRATCH: &str = "box";

const NOBODY: u32 = 65534;
const OLD_ROOT: &str = "/old";
const LINKS: [(&str, &str); 5] = [
    ("tmp", "box/tmp"),
    ("dev/fd", "/proc/self/fd"),
    ("dev/stdin", "fd/0"),
    ("dev/stdout", "fd/1"),
    ("dev/stderr", "fd/2"),
];

/// Returns in a child that is process 1 of the new namespaces. The caller's process only waits.
pub fn enter(toolchain: &[PathBuf]) -> Result<()> {
    leave_root().with_context(|| say!("cannot-leave-root"))?;
    unshare_all().with_context(|| say!("no-namespaces"))?;
    become_init()?;
    build_roots(toolchain).with_context(|| say!("cannot-mount"))?;
    // Hides the worker's memory and descriptors from programs that share its user id.
    process::set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
    Ok(())
}

/// The process limit does not bind root, even inside a user namespace.
pub fn leave_root() -> Result<()> {
    if process::geteuid().is_root() {
        let (uid, gid) = (Uid::from_raw(NOBODY), Gid::from_raw(NOBODY));
        thread::set_thread_groups(&[])?;
        thread::set_thread_res_gid(gid, gid, gid)?;
        thread::set_thread_res_uid(uid, uid, uid)?;
        // Changing ids clears this flag, without which the id maps cannot be written.
        process::set_dumpable_behavior(DumpableBehavior::Dumpable)?;
    }
    Ok(())
}

fn unshare_all() -> Result<()> {
    let namespaces = UnshareFlags::NEWNS
        | UnshareFlags::NEWPID
        | UnshareFlags::NEWNET
        | UnshareFlags::NEWIPC
        | UnshareFlags::NEWUTS;
    // Not being root inside, a program loses the worker's capabilities when it is executed.
    unshare_as(namespaces, NOBODY, NOBODY)?;
    Ok(rustix::system::sethostname(b"grader")?)
}

/// Enters a user namespace, in which the caller has these ids, and the further `namespaces`.
pub fn unshare_as(namespaces: UnshareFlags, inner_uid: u32, inner_gid: u32) -> Result<()> {
    let (uid, gid) = (process::geteuid().as_raw(), process::getegid().as_raw());
    unshare(namespaces | UnshareFlags::NEWUSER)?;
    fs::write("/proc/self/setgroups", "deny")?;
    fs::write("/proc/self/uid_map", format!("{inner_uid} {uid} 1"))?;
    Ok(fs::write("/proc/self/gid_map", format!("{inner_gid} {gid} 1"))?)
}

pub fn unshare(namespaces: UnshareFlags) -> Result<()> {
    // SAFETY: only unsharing the descriptor table is unsound, and that flag is taken out.
    Ok(unsafe { thread::unshare_unsafe(namespaces - UnshareFlags::FILES) }?)
}

/// Returns the child's id, or `None` in the child. The caller must have one thread.
pub fn fork() -> io::Result<Option<Pid>> {
    // SAFETY: with one thread, the child inherits no lock that another holds.
    let forked = unsafe { libc::fork() };
    if forked < 0 { Err(io::Error::last_os_error()) } else { Ok(Pid::from_raw(forked)) }
}

fn become_init() -> Result<()> {
    if let Some(init) = fork()? {
        process::waitpid(Some(init), WaitOptions::empty())?;
        std::process::exit(0);
    }
    Ok(process::set_parent_process_death_signal(Some(process::Signal::KILL))?)
}

fn build_roots(toolchain: &[PathBuf]) -> Result<()> {
    let for_runs = resolve(view::for_runs().map(|path| path as &Path));
    let for_builds = resolve(view::for_tools(toolchain));
    let libraries = view::compiler_libraries(toolchain);
    let libraries = resolve(libraries.iter().map(PathBuf::as_path));

    let inert = MountFlags::NOSUID | MountFlags::NODEV;
    mount::mount_change("/", MountPropagationFlags::PRIVATE | MountPropagationFlags::REC)?;
    // Any existing folder can hold the new root; pivoting uncovers it again under the old one.
    mount::mount("tmpfs", "/tmp", "tmpfs", inert, c"mode=755")?;
    let parking = under("/tmp", Path::new(OLD_ROOT));
    fs::create_dir(&parking)?;
    process::pivot_root("/tmp", &parking)?;
    process::chdir("/")?;
    fs::create_dir("/proc")?;
    mount::mount("proc", "/proc", "proc", inert | MountFlags::NOEXEC, c"subset=pid")?;

    furnish(RUN_ROOT, for_runs.iter().chain(&libraries))?;
    furnish(BUILD_ROOT, for_runs.iter().chain(&for_builds))?;
    mount::unmount(OLD_ROOT, UnmountFlags::DETACH)?;
    Ok(make_read_only(Path::new("/"))?)
}

/// Pairs each path that exists with the place that its links lead to.
fn resolve<'p>(paths: impl Iterator<Item = &'p Path>) -> Vec<(&'p Path, PathBuf)> {
    paths.filter_map(|path| Some((path, path.canonicalize().ok()?))).collect()
}

fn furnish<'p>(root: &str, shared: impl Iterator<Item = &'p (&'p Path, PathBuf)>) -> Result<()> {
    for (path, real) in shared {
        let (source, target) = (under(OLD_ROOT, real), under(root, path));
        if target.exists() {
            continue;
        }
        if source.is_dir() {
            fs::create_dir_all(&target)?;
        } else {
            fs::create_dir_all(target.parent().unwrap_or(&target))?;
            fs::write(&target, "")?;
        }
        mount::mount_bind_recursive(&source, &target)
            .with_context(|| path.display().to_string())?;
    }
    let root = Path::new(root);
    // A toolchain may lie under /tmp.
    for (link, target) in LINKS.into_iter().filter(|(link, _)| !root.join(link).exists()) {
        symlink(target, root.join(link))?;
    }
    fs::create_dir(root.join(SCRATCH))?;
    fs::create_dir(root.join("proc"))?;
    Ok(mount::mount_bind("/proc", root.join("proc"))?)
}

fn under(root: &str, absolute: &Path) -> PathBuf {
    Path::new(root).join(absolute.strip_prefix("/").unwrap_or(absolute))
}

/// Applies to every mount below `path` too.
pub fn make_read_only(path: &Path) -> io::Result<()> {
    let path = CString::new(path.as_os_str().as_bytes())?;
    let change = libc::mount_attr {
        attr_set: libc::MOUNT_ATTR_RDONLY | libc::MOUNT_ATTR_NOSUID,
        attr_clr: 0,
        propagation: 0,
        userns_fd: 0,
    };
    // SAFETY: the path and the attributes outlive the call, and the size is the attributes' own.
    let result = unsafe {
        libc::syscall(
            libc::SYS_mount_setattr,
            libc::AT_FDCWD,
            path.as_ptr(),
            libc::AT_RECURSIVE,
            &change,
            size_of_val(&change),
        )
    };
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}
