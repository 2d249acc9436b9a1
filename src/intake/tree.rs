//! Opens folders, archives and mail into one tree in memory. Nothing is written, and no link is
//! followed.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Cursor, Read, Seek};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::names::{self, name_from};
use super::unpacking::{Allowance, DEEPEST_FOLDER, LARGEST_PACKAGE};
use super::{archive, git, mail};
use crate::model::{
    Blob, Content, Delivery, Irrelevance, KeptFile, MIB, Node, Obstacle, RECORD_FILE,
};
use crate::terminal::say;

const LARGEST_SOURCE: u64 = 4 * MIB;
const LARGEST_KEPT: u64 = 16 * MIB;
/// Enough to tell what kind of file it is.
const HEAD: u64 = 4096;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Zip,
    SevenZ,
    Gzip,
    Tar,
    Mbox,
    Mail,
    Text,
    Binary,
    Refused(Obstacle),
}

/// By content where that tells, since platforms and students rename files.
fn kind(name: &str, head: &[u8]) -> Kind {
    let ending = names::ending(name);
    let is_utf16 = head.starts_with(b"\xff\xfe") || head.starts_with(b"\xfe\xff");
    match ending.as_str() {
        "docx" | "xlsx" | "pptx" | "odt" | "ods" | "odp" | "jar" | "pdf" => Kind::Binary,
        _ if head.starts_with(b"PK\x03\x04") || head.starts_with(b"PK\x05\x06") => Kind::Zip,
        _ if head.starts_with(b"7z\xbc\xaf\x27\x1c") => Kind::SevenZ,
        _ if head.starts_with(b"\x1f\x8b") => Kind::Gzip,
        _ if head.get(257..262) == Some(b"ustar") && head.contains(&0) => Kind::Tar,
        _ if head.starts_with(b"Rar!\x1a") => Kind::Refused(Obstacle::Rar),
        "rar" => Kind::Refused(Obstacle::Rar),
        "xz" | "bz2" | "zst" | "msg" | "pst" => Kind::Refused(Obstacle::UnknownPacking),
        "zip" | "7z" | "gz" | "tgz" | "tar" => Kind::Refused(Obstacle::Damaged),
        _ if head.starts_with(b"From ") && mail::has_headers(head) => Kind::Mbox,
        "eml" | "mbox" => Kind::Mail,
        _ if !names::is_source(name) && mail::has_headers(head) => Kind::Mail,
        _ if is_utf16 || names::is_source(name) || !head.contains(&0) => Kind::Text,
        _ => Kind::Binary,
    }
}

/// Reads an input. A link is followed only here, where the user named it.
///
/// Folders of results are left out, as are the `skipped` ones, which are given by their real paths.
pub fn read_input(path: &Path, skipped: &[PathBuf]) -> Result<Delivery> {
    ensure!(path.exists(), say!("submissions-missing", path = path.display()));
    let real = path.canonicalize().with_context(|| say!("cannot-read", path = path.display()))?;
    let name = name_from(path.file_name().or(real.file_name()).unwrap_or_default().as_bytes());
    Ok(Delivery {
        number: 1,
        input: path.to_string_lossy().trim_end_matches('/').to_owned(),
        location: real.to_string_lossy().into_owned(),
        read_at: jiff::Timestamp::now(),
        stated_time: None,
        is_addition: false,
        is_repeat: false,
        tree: node_on_disk(&real, name, 0, skipped),
    })
}

/// Opens a file that was sent to the site.
pub fn open_sent(name: &str, bytes: &[u8]) -> Node {
    let mut allowance = Allowance::UPLOAD;
    let content = if names::is_clutter(name) {
        Ok(Content::Ignored(Irrelevance::Clutter))
    } else {
        member(name, &mut &*bytes, bytes.len() as u64, &mut allowance)
    };
    Node::new(name.to_owned(), content.unwrap_or_else(Content::Unopened))
}

/// Reads a file of which the results keep a copy. `what` is its kind, such as "roster".
pub fn read_to_keep(what: &str, path: &Path) -> Result<KeptFile> {
    let read = || {
        ensure!(
            path.metadata()?.len() <= LARGEST_KEPT,
            say!("file-too-large", largest_kept = LARGEST_KEPT / MIB)
        );
        let (content, location) = (Blob::new(std::fs::read(path)?), std::path::absolute(path)?);
        let (path, location) = (path.display().to_string(), location.display().to_string());
        Ok(KeptFile { path, location, content, is_from_course: false })
    };
    read().with_context(|| say!("file-unusable", what, path = path.display()))
}

/// Whether a folder holds results and no work, as `reports/` and each folder in it do.
fn holds_only_results(folder: &Path) -> bool {
    let is_results = |folder: &Path| {
        let has_reports = ["results.json", "grades.csv", "index.html", "students"]
            .iter()
            .all(|it| folder.join(it).exists());
        has_reports || folder.join(RECORD_FILE).is_file()
    };
    let entries = || folder.read_dir().into_iter().flatten().flatten();
    let mut visible =
        entries().filter(|entry| !entry.file_name().as_bytes().starts_with(b".")).peekable();
    is_results(folder)
        || (visible.peek().is_some() && visible.all(|entry| is_results(&entry.path())))
}

/// A git repository comes with its commits.
fn node_on_disk(path: &Path, name: String, depth: usize, skipped: &[PathBuf]) -> Node {
    let store = if depth <= 1 || !path.is_symlink() { git::store_of(path) } else { None };
    if store.as_deref() == Some(path) {
        let name = name.strip_suffix(".git").unwrap_or(&name).to_owned();
        return match git::commits(path, member) {
            Ok(commits) => {
                let files = commits.first().map(|latest| latest.files.clone()).unwrap_or_default();
                Node { commits, ..Node::new(name, Content::Folder(files)) }
            }
            Err(obstacle) => Node::new(name, Content::Unopened(obstacle)),
        };
    }
    // Staff may keep the whole class's folder in git. Where commits cannot be read, the files still
    // count, with no time.
    let commits = store
        .filter(|_| depth > 0 || names::is_id(&name))
        .and_then(|store| git::commits(&store, member).ok());
    let content = on_disk(path, &name, depth, skipped).unwrap_or_else(Content::Unopened);
    Node { commits: commits.unwrap_or_default(), ..Node::new(name, content) }
}

fn on_disk(
    path: &Path,
    name: &str,
    depth: usize,
    skipped: &[PathBuf],
) -> Result<Content, Obstacle> {
    let inaccessible = |_| Obstacle::Inaccessible;
    let metadata = path.symlink_metadata().map_err(inaccessible)?;
    // Staff, not students, make the entries of the class's own folder.
    if metadata.is_dir() || (depth == 1 && path.is_dir()) {
        if depth > DEEPEST_FOLDER {
            return Err(Obstacle::TooDeep);
        }
        let mut children = Vec::new();
        let mut entries: Vec<_> =
            fs::read_dir(path).and_then(Iterator::collect).map_err(inaccessible)?;
        // Two names may become one below, and should still have the same order on every run.
        entries.sort_by_key(fs::DirEntry::file_name);
        for entry in entries {
            let (name, path) = (name_from(entry.file_name().as_bytes()), entry.path());
            if skipped.contains(&path) || (path.is_dir() && holds_only_results(&path)) {
                continue;
            }
            children.push(if names::is_clutter(&name) {
                Node::new(name, Content::Ignored(Irrelevance::Clutter))
            } else {
                node_on_disk(&path, name, depth + 1, skipped)
            });
        }
        children.sort_by(|a, b| a.name.cmp(&b.name));
        return Ok(Content::Folder(children));
    }
    if !metadata.is_file() {
        return Err(Obstacle::Link);
    }
    let mut file = BufReader::new(File::open(path).map_err(inaccessible)?);
    let mut head = Vec::new();
    file.by_ref()
        .take(HEAD)
        .read_to_end(&mut head)
        .and_then(|_| file.rewind())
        .map_err(inaccessible)?;
    let mut allowance = Allowance::DOWNLOAD;
    match kind(name, &head) {
        kind @ (Kind::Zip | Kind::SevenZ | Kind::Gzip | Kind::Tar | Kind::Mbox) => {
            unpack(kind, name, file, &mut allowance)
        }
        _ => member(name, &mut file, metadata.len(), &mut allowance),
    }
}

/// Reads one file, which claims to be `size` bytes long, and opens it if it holds others.
fn member(
    name: &str,
    reader: &mut dyn Read,
    size: u64,
    allowance: &mut Allowance,
) -> Result<Content, Obstacle> {
    let mut bytes = Vec::new();
    reader.take(HEAD).read_to_end(&mut bytes).map_err(|_| Obstacle::Damaged)?;
    let kind = kind(name, &bytes);
    let most = match kind {
        Kind::Refused(obstacle) => return Err(obstacle),
        Kind::Binary => return Ok(Content::Ignored(Irrelevance::NotSource)),
        Kind::Text if size > LARGEST_SOURCE && !names::is_source(name) => {
            return Ok(Content::Ignored(Irrelevance::NotSource));
        }
        Kind::Text => LARGEST_SOURCE,
        _ => LARGEST_PACKAGE,
    };
    if size > most {
        return Err(Obstacle::TooLarge);
    }
    allowance.spend(0, size)?;
    // One byte more than is claimed shows a false size, and makes the reader check its checksum.
    let rest = (size + 1).saturating_sub(bytes.len() as u64);
    reader.take(rest).read_to_end(&mut bytes).map_err(|_| Obstacle::Damaged)?;
    match kind {
        _ if bytes.len() as u64 != size => Err(Obstacle::Damaged),
        Kind::Text => Ok(Content::Text(Blob::new(bytes))),
        Kind::Mail => allowance.within(|allowance| mail::message(&bytes, allowance, member)),
        _ => unpack(kind, name, Cursor::new(bytes), allowance),
    }
}

fn unpack(
    kind: Kind,
    name: &str,
    reader: impl BufRead + Seek,
    allowance: &mut Allowance,
) -> Result<Content, Obstacle> {
    allowance.within(|allowance| {
        Ok(Content::Packed(match kind {
            Kind::Zip => archive::zip(reader, allowance, member)?,
            Kind::SevenZ => archive::seven_z(reader, allowance, member)?,
            Kind::Gzip => archive::gzip(name, reader, allowance, member)?,
            Kind::Tar => archive::tar(reader, allowance, member)?,
            _ => mail::mailbox(reader, allowance, member)?,
        }))
    })
}

/// The paths, below the node's `path`, that two files or folders share once their accents are
/// spelled alike.
pub fn alike_names(node: &Node, path: &str) -> Vec<String> {
    if !matches!(node.content, Content::Folder(_) | Content::Packed(_)) {
        return Vec::new();
    }
    let pairs = node.children().windows(2);
    let alike = pairs.filter(|pair| pair[0].name == pair[1].name && !pair[0].name.is_ascii());
    let mut found: Vec<_> = alike.map(|pair| format!("{path}/{}", pair[0].name)).collect();
    for child in node.children().iter().filter(|child| !child.children().is_empty()) {
        found.extend(alike_names(child, &format!("{path}/{}", child.name)));
    }
    found
}
