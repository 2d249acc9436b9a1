//! The files that an exercise reads and writes.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use crate::Files;
use crate::console::BYTE_ORDER_MARK;
use crate::error::{Error, Result};

/// Far beyond any real input, yet it stops an endless file from filling the memory.
const MAX_MEBIBYTES: usize = 64;
const MAX_BYTES: usize = MAX_MEBIBYTES << 20;

pub enum Folder<'a> {
    Current,
    InMemory(&'a mut Files),
}

impl Folder<'_> {
    /// The file's text without a byte order mark. Bytes that are not UTF-8 become U+FFFD, which
    /// leaves it to the exercise to skip or refuse them like any other stray character.
    pub fn read_text(&self, path: &Path) -> Result<String> {
        let bytes = self.read(path).map_err(|cause| Error::in_file(path, cause))?;
        if bytes.len() > MAX_BYTES {
            return Err(Error::in_file(path, format!("the file is over {MAX_MEBIBYTES} MiB")));
        }
        Ok(String::from_utf8_lossy(&bytes).trim_start_matches(BYTE_ORDER_MARK).to_owned())
    }

    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        if let Self::InMemory(files) = self {
            return files
                .get(&*path.to_string_lossy())
                .cloned()
                .ok_or(io::ErrorKind::NotFound.into());
        }
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Makes the file, or empties it.
    pub fn create(&mut self, name: &str) -> Result<()> {
        match self {
            Self::Current => drop(File::create(name).map_err(|cause| Error::in_file(name, cause))?),
            Self::InMemory(files) => drop(files.insert(name.to_owned(), Vec::new())),
        }
        Ok(())
    }

    pub fn append_line(&mut self, name: &str, line: &str) -> Result<()> {
        let written = match self {
            Self::Current => File::options()
                .append(true)
                .open(name)
                .and_then(|mut file| writeln!(file, "{line}")),
            Self::InMemory(files) => writeln!(files.entry(name.to_owned()).or_default(), "{line}"),
        };
        written.map_err(|cause| Error::in_file(name, cause))
    }
}
