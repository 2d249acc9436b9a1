//! A SQLite file, such as the one that holds the hand-ins and all that was concluded from them.
//!
//! It keeps SQLite's default journal. Reading then needs no write, so it works on a full disk and
//! in an archive, and between transactions the one file is all there is to copy.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rusqlite::{
    Connection, ErrorCode, OpenFlags, OptionalExtension, Transaction, TransactionBehavior,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::terminal::say;

/// A record gets this format with its first upload. An older grader would give marks without the
/// uploads.
pub const FORMAT_WITH_UPLOADS: u32 = 7;

const LONGEST_WAIT: Duration = Duration::from_secs(600);

/// What a kind of database holds.
pub struct Layout {
    pub tables: &'static str,
    /// The format of those tables, and the newest that can be read.
    pub format: u32,
    pub newest_format: u32,
}

/// Formats 1 to 5 were folders of JSON files; see `migrate`.
pub const RECORD: Layout =
    Layout { tables: RECORD_TABLES, format: 6, newest_format: FORMAT_WITH_UPLOADS };

const RECORD_TABLES: &str = "
    -- What was given. Rows are only added, until work is erased.
    CREATE TABLE deliveries (number INTEGER PRIMARY KEY, json BLOB NOT NULL);
    CREATE TABLE options (number INTEGER PRIMARY KEY, json BLOB NOT NULL);
    CREATE TABLE files (id TEXT PRIMARY KEY, bytes BLOB NOT NULL);
    -- What the results were when decisions were made.
    CREATE TABLE grounds (number INTEGER PRIMARY KEY, json BLOB NOT NULL);
    -- What was concluded. The evidence is last, so that reading the rest does not read it.
    CREATE TABLE records (name TEXT PRIMARY KEY, brief BLOB NOT NULL, evidence BLOB NOT NULL);
    CREATE TABLE documents (name TEXT PRIMARY KEY, json BLOB NOT NULL);
";

/// Clones share one connection.
#[derive(Clone)]
pub struct Database {
    connection: Arc<Mutex<Connection>>,
    /// For messages.
    path: PathBuf,
}

/// The context of an error that says that stored results cannot be read.
#[derive(Debug)]
pub struct Damaged(pub PathBuf);

impl fmt::Display for Damaged {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&say!("is-damaged", path = self.0.display()))
    }
}

impl Database {
    /// `None` if the file holds nothing yet.
    pub fn open(path: &Path, layout: &Layout) -> Result<Option<Self>> {
        if !path.is_file() {
            return Ok(None);
        }
        let database = Self::connect(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE)?;
        let format = database.read(format_of)?;
        ensure!(
            format <= layout.newest_format,
            say!("newer-format", path = path.display(), stored = format)
        );
        Ok((format > 0).then_some(database))
    }

    /// Opens it if it is there already.
    pub fn create(path: &Path, layout: &Layout) -> Result<Self> {
        match Self::open(path, layout)? {
            Some(database) => Ok(database),
            None => Self::connect(path, OpenFlags::default())?.with_tables(layout),
        }
    }

    /// A record. `path` is what it is made from.
    pub fn in_memory(path: &Path) -> Result<Self> {
        let connection = Arc::new(Mutex::new(Connection::open_in_memory()?));
        Self { connection, path: path.to_owned() }.with_tables(&RECORD)
    }

    fn connect(path: &Path, flags: OpenFlags) -> Result<Self> {
        let connect = || {
            // A path may start with `file:`.
            let connection = Connection::open_with_flags(path, flags - OpenFlags::SQLITE_OPEN_URI)?;
            connection.busy_timeout(LONGEST_WAIT)?;
            // What is deleted is overwritten, so that erased work cannot be read from free pages.
            connection.pragma_update(None, "secure_delete", true)?;
            anyhow::Ok(connection)
        };
        let connection = connect().with_context(|| say!("cannot-open", path = path.display()))?;
        Ok(Self { connection: Arc::new(Mutex::new(connection)), path: path.to_owned() })
    }

    fn with_tables(self, layout: &Layout) -> Result<Self> {
        self.write(|tables| {
            if format_of(tables)? == 0 {
                tables.execute_batch(layout.tables)?;
                set_format(tables, layout.format)?;
            }
            Ok(())
        })?;
        Ok(self)
    }

    /// `work` sees one state of the tables.
    pub fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let mut connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        let done = connection.transaction().map_err(Into::into).and_then(|tables| work(&tables));
        done.map_err(|error| self.explained(error, "read"))
    }

    /// All of `work` is on the disk when this returns, or none of it.
    pub fn write<T>(&self, work: impl FnOnce(&Transaction) -> Result<T>) -> Result<T> {
        let mut connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        let write = || {
            // Otherwise a power cut could bring the deleted journal back, and that would undo the
            // work.
            connection.pragma_update(None, "synchronous", "EXTRA")?;
            let tables = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let done = work(&tables)?;
            tables.commit()?;
            Ok(done)
        };
        write().map_err(|error| self.explained(error, "write"))
    }

    fn explained(&self, error: anyhow::Error, verb: &str) -> anyhow::Error {
        let code =
            error.downcast_ref::<rusqlite::Error>().and_then(rusqlite::Error::sqlite_error_code);
        let is_unreadable = error.is::<serde_json::Error>()
            || matches!(error.downcast_ref(), Some(rusqlite::Error::QueryReturnedNoRows))
            || matches!(code, Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase));
        if is_unreadable {
            return error.context(self.damaged());
        }
        let cause = if code == Some(ErrorCode::DiskFull) {
            std::io::Error::from_raw_os_error(libc::ENOSPC).into()
        } else {
            error
        };
        cause.context(format!("cannot {verb} {}", self.path.display()))
    }

    /// Changes whenever anyone has written to it.
    pub fn version(&self) -> Result<(i64, u64)> {
        self.read(|tables| {
            Ok((
                tables.pragma_query_value(None, "data_version", |row| row.get(0))?,
                tables.total_changes(),
            ))
        })
    }

    pub fn damaged(&self) -> Damaged {
        Damaged(self.path.clone())
    }

    /// Writes all of it into an empty file.
    pub fn copy_into(&self, path: &Path) -> Result<()> {
        let connection = self.connection.lock().unwrap_or_else(PoisonError::into_inner);
        connection.execute("VACUUM INTO ?1", [path.to_string_lossy()])?;
        Ok(())
    }
}

pub fn set_format(tables: &Transaction, format: u32) -> Result<()> {
    Ok(tables.pragma_update(None, "user_version", format)?)
}

pub fn format_of(tables: &Connection) -> Result<u32> {
    Ok(tables.pragma_query_value(None, "user_version", |row| row.get(0))?)
}

/// The values of a table of numbered JSON, in order.
pub fn all_in<T: DeserializeOwned>(tables: &Connection, table: &str) -> Result<Vec<T>> {
    let mut query = tables.prepare(&format!("SELECT json FROM {table} ORDER BY number"))?;
    let rows = query.query_map([], |row| row.get::<_, Vec<u8>>(0))?;
    rows.map(|json| Ok(serde_json::from_slice(&json?)?)).collect()
}

pub fn document<T: DeserializeOwned>(tables: &Connection, name: &str) -> Result<Option<T>> {
    let json: Option<Vec<u8>> = tables
        .query_row("SELECT json FROM documents WHERE name = ?1", [name], |row| row.get(0))
        .optional()?;
    Ok(json.map(|json| serde_json::from_slice(&json)).transpose()?)
}

pub fn has_document(tables: &Connection, name: &str) -> Result<bool> {
    Ok(tables.prepare("SELECT 1 FROM documents WHERE name = ?1")?.exists([name])?)
}

pub fn set_document(tables: &Transaction, name: &str, value: &impl Serialize) -> Result<()> {
    tables.execute(
        "INSERT OR REPLACE INTO documents VALUES (?1, ?2)",
        (name, serde_json::to_vec(value)?),
    )?;
    Ok(())
}
