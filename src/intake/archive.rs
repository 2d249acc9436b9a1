//! zip, tar, gzip and 7z. An entry's path is only ever a label.

use std::collections::BTreeMap;
use std::io::{self, BufRead, Cursor, Read, Seek};

use flate2::bufread::MultiGzDecoder;
use sevenz_rust2::{ArchiveReader, Error as SevenZError, Password};
use zip::ZipArchive;
use zip::result::ZipError;

use super::names::{self, name_from};
use super::unpacking::{Allowance, DEEPEST_FOLDER, LARGEST_PACKAGE, OpenMember};
use crate::model::{Content, Irrelevance, Node, Obstacle};
use crate::text::decode;

const SEVEN_Z_MEMORY_KIB: usize = 512 * 1024;

/// An archive's entries, gathered into their folders.
#[derive(Default)]
struct Listing {
    folders: BTreeMap<String, Listing>,
    files: Vec<Node>,
    clutter: std::collections::BTreeSet<String>,
}

impl Listing {
    /// `open` is given the file's name, and is not called for clutter.
    fn add(&mut self, path: &str, open: impl FnOnce(&str) -> Result<Content, Obstacle>) {
        let parts: Vec<_> =
            path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | "..")).collect();
        let mut listing = self;
        for (depth, &part) in parts.iter().enumerate() {
            if names::is_clutter(part) {
                listing.clutter.insert(part.to_owned());
                return;
            }
            if depth + 1 == parts.len() || depth == DEEPEST_FOLDER {
                let name = name_from(part.as_bytes());
                let content =
                    if depth == DEEPEST_FOLDER { Err(Obstacle::TooDeep) } else { open(&name) };
                return listing
                    .files
                    .push(Node::new(name, content.unwrap_or_else(Content::Unopened)));
            }
            listing = listing.folders.entry(part.to_owned()).or_default();
        }
    }

    fn into_nodes(self) -> Vec<Node> {
        let folder = |(name, listing): (String, Self)| {
            Node::new(name_from(name.as_bytes()), Content::Packed(listing.into_nodes()))
        };
        let clutter = self
            .clutter
            .into_iter()
            .map(|name| Node::new(name, Content::Ignored(Irrelevance::Clutter)));
        let mut nodes: Vec<_> =
            self.folders.into_iter().map(folder).chain(self.files).chain(clutter).collect();
        nodes.sort_by(|a, b| a.name.cmp(&b.name));
        nodes
    }
}

/// Windows writes names in its DOS code page, which in Greece is 737. Names in another come out as
/// box drawings.
fn zip_path(raw: &[u8]) -> String {
    let in_dos =
        || oem_cp::decode_string_complete_table(raw, &oem_cp::code_table::DECODING_TABLE_CP737);
    let path = String::from_utf8(raw.to_vec()).unwrap_or_else(|_| in_dos());
    if path.contains(|c| ('─'..='▟').contains(&c)) { decode(raw) } else { path }
}

pub fn zip(
    reader: impl Read + Seek,
    allowance: &mut Allowance,
    open_member: OpenMember,
) -> Result<Vec<Node>, Obstacle> {
    let obstacle = |error| match error {
        ZipError::UnsupportedArchive(_) | ZipError::CompressionMethodNotSupported(_) => {
            Obstacle::UnknownPacking
        }
        _ => Obstacle::Damaged,
    };
    let mut archive = ZipArchive::new(reader).map_err(obstacle)?;
    allowance.spend(archive.len() as u64, 0)?;
    let mut listing = Listing::default();
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index).map_err(obstacle)?;
        let (path, size) = (zip_path(entry.name_raw()), entry.size());
        let (is_folder, is_link, is_encrypted) =
            (entry.is_dir(), entry.is_symlink(), entry.encrypted());
        if !is_folder {
            listing.add(&path, |name| match (is_link, is_encrypted) {
                (true, _) => Err(Obstacle::Link),
                (_, true) => Err(Obstacle::Encrypted),
                _ => open_member(
                    name,
                    &mut archive.by_index(index).map_err(obstacle)?,
                    size,
                    allowance,
                ),
            });
        }
    }
    Ok(listing.into_nodes())
}

pub fn tar(
    reader: impl Read,
    allowance: &mut Allowance,
    open_member: OpenMember,
) -> Result<Vec<Node>, Obstacle> {
    let mut archive = tar::Archive::new(reader);
    let mut listing = Listing::default();
    for entry in archive.entries().map_err(|_| Obstacle::Damaged)? {
        let mut entry = entry.map_err(|_| Obstacle::Damaged)?;
        let (path, size, kind) =
            (decode(&entry.path_bytes()), entry.size(), entry.header().entry_type());
        // Even an entry that is passed over has to be unpacked.
        allowance.spend(1, size)?;
        if !kind.is_dir() && !kind.is_pax_global_extensions() {
            let open = |name: &str| open_member(name, &mut entry, size, allowance);
            if kind.is_file() {
                listing.add(&path, open)
            } else {
                listing.add(&path, |_| Err(Obstacle::Link))
            }
        }
    }
    // The checksum of a compressed archive comes last.
    io::copy(&mut archive.into_inner().take(LARGEST_PACKAGE), &mut io::sink())
        .map_err(|_| Obstacle::Damaged)?;
    Ok(listing.into_nodes())
}

pub fn gzip(
    name: &str,
    reader: impl BufRead,
    allowance: &mut Allowance,
    open_member: OpenMember,
) -> Result<Vec<Node>, Obstacle> {
    let mut stream = MultiGzDecoder::new(reader);
    let mut bytes = Vec::new();
    stream.by_ref().take(512).read_to_end(&mut bytes).map_err(|_| Obstacle::Damaged)?;
    if bytes.get(257..262) == Some(b"ustar") {
        return tar(
            Cursor::new(bytes).chain(stream.take(allowance.bytes_left())),
            allowance,
            open_member,
        );
    }
    let most = LARGEST_PACKAGE.min(allowance.bytes_left());
    stream.take(most).read_to_end(&mut bytes).map_err(|_| Obstacle::Damaged)?;
    allowance.spend(1, bytes.len() as u64)?;
    let mut listing = Listing::default();
    let inner = name.rsplit_once('.').map_or(name, |(inner, _)| inner);
    listing.add(inner, |name| open_member(name, &mut &bytes[..], bytes.len() as u64, allowance));
    Ok(listing.into_nodes())
}

pub fn seven_z(
    reader: impl Read + Seek,
    allowance: &mut Allowance,
    open_member: OpenMember,
) -> Result<Vec<Node>, Obstacle> {
    let obstacle = |error| match error {
        SevenZError::PasswordRequired | SevenZError::MaybeBadPassword(_) => Obstacle::Encrypted,
        SevenZError::UnsupportedCompressionMethod(method) if method.contains("AES") => {
            Obstacle::Encrypted
        }
        SevenZError::UnsupportedCompressionMethod(_) => Obstacle::UnknownPacking,
        SevenZError::MaxMemLimited { .. } => Obstacle::TooLarge,
        _ => Obstacle::Damaged,
    };
    let mut archive =
        ArchiveReader::new_with_memory_limit(reader, Password::empty(), SEVEN_Z_MEMORY_KIB)
            .map_err(obstacle)?;
    archive.set_thread_count(1);
    let files = &archive.archive().files;
    allowance.spend(
        files.len() as u64,
        files.iter().map(|file| file.size).fold(0, u64::saturating_add),
    )?;
    let mut listing = Listing::default();
    let read = archive.for_each_entries(|entry, reader| {
        // The upper half of the attributes is a Unix mode.
        let is_link = (entry.windows_attributes >> 16) & libc::S_IFMT == libc::S_IFLNK;
        if !entry.is_directory {
            listing.add(&entry.name, |name| {
                if is_link {
                    Err(Obstacle::Link)
                } else {
                    open_member(name, reader, entry.size, allowance)
                }
            });
        }
        // The next entry of a solid archive starts where this one ends.
        io::copy(reader, &mut io::sink())?;
        Ok(true)
    });
    read.map_err(obstacle)?;
    Ok(listing.into_nodes())
}
