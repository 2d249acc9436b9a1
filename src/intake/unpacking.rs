//! What every kind of archive and mail shares: the limits on unpacking, and the way to open a file
//! inside.

use std::io::Read;

use crate::model::{Content, MIB, Obstacle};

/// The largest size of a mail, or of an archive that lies inside something else.
pub const LARGEST_PACKAGE: u64 = 128 * MIB;
const DEEPEST_PACKAGE: usize = 5;
pub const DEEPEST_FOLDER: usize = 32;

/// Reads a file of the given name and size, and opens it if it holds others.
/// The reader of one format is handed this, and so need not know the other formats.
pub type OpenMember = fn(&str, &mut dyn Read, u64, &mut Allowance) -> Result<Content, Obstacle>;

/// What may still be unpacked. A package inside another spends from both, so nesting multiplies
/// nothing.
#[derive(Clone, Copy)]
pub struct Allowance {
    bytes: u64,
    entries: u64,
    depth: usize,
}

impl Allowance {
    pub const DOWNLOAD: Self = Self { bytes: 2048 * MIB, entries: 500_000, depth: 0 };
    /// For all of its commits together. Its files are opened as packages inside it.
    pub const REPOSITORY: Self = Self { bytes: 1024 * MIB, entries: 100_000, depth: 1 };
    /// For each file that is sent to the site.
    pub const UPLOAD: Self = Self { bytes: 64 * MIB, entries: 5_000, depth: 1 };
    const NESTED: Self = Self { bytes: 256 * MIB, entries: 50_000, depth: 0 };

    pub fn spend(&mut self, entries: u64, bytes: u64) -> Result<(), Obstacle> {
        let entries = self.entries.checked_sub(entries).ok_or(Obstacle::TooManyEntries)?;
        self.bytes = self.bytes.checked_sub(bytes).ok_or(Obstacle::TooLarge)?;
        self.entries = entries;
        Ok(())
    }

    pub fn bytes_left(&self) -> u64 {
        self.bytes
    }

    pub fn within<T>(
        &mut self,
        open: impl FnOnce(&mut Self) -> Result<T, Obstacle>,
    ) -> Result<T, Obstacle> {
        if self.depth >= DEEPEST_PACKAGE {
            return Err(Obstacle::TooDeep);
        }
        let most = if self.depth == 0 { Self::DOWNLOAD } else { Self::NESTED };
        let (bytes, entries) = (self.bytes.min(most.bytes), self.entries.min(most.entries));
        let mut inner = Self { bytes, entries, depth: self.depth + 1 };
        let opened = open(&mut inner);
        self.bytes -= bytes - inner.bytes;
        self.entries -= entries - inner.entries;
        opened
    }
}
