//! The uploads to the course's site. They are added while runs go on, so they have tables of their
//! own and need no lock.

use anyhow::Result;
use rusqlite::{Connection, OptionalExtension, Transaction};

use super::Results;
use super::database::{FORMAT_WITH_UPLOADS, format_of, set_format};
use crate::model::{History, Node, Record, Upload, id_key};

const SCHEMA: &str = "
    -- What was given. `student` is the key of the id.
    CREATE TABLE uploads (
        place INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, student TEXT NOT NULL, json BLOB NOT NULL,
        is_graded INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX uploads_by_student ON uploads (student);
    CREATE TABLE upload_files (upload TEXT NOT NULL, id TEXT NOT NULL, bytes BLOB NOT NULL, PRIMARY KEY (upload, id));
    -- What was concluded from each upload alone.
    CREATE TABLE upload_records (upload TEXT PRIMARY KEY, basis TEXT NOT NULL, brief BLOB NOT NULL, evidence BLOB NOT NULL);
";

/// Which uploads are read.
#[derive(Clone, Copy)]
pub enum Which<'w> {
    All,
    Waiting,
    OfStudent(&'w str),
    WithId(&'w str),
}

/// The record of one upload alone.
pub struct UploadRecord {
    /// Stands for the assignment and the extension that it was graded with.
    pub basis: String,
    pub record: Record,
}

fn has_tables(tables: &Connection) -> Result<bool> {
    Ok(format_of(tables)? >= FORMAT_WITH_UPLOADS)
}

/// The oldest first, without the bytes of their files.
fn list(tables: &Connection, which: Which) -> Result<Vec<Upload>> {
    if !has_tables(tables)? {
        return Ok(Vec::new());
    }
    let (condition, value) = match which {
        Which::All => ("true", None),
        Which::Waiting => ("NOT is_graded", None),
        Which::OfStudent(id) => ("student = ?1", Some(id_key(id))),
        Which::WithId(id) => ("id = ?1", Some(id.to_owned())),
    };
    let mut query = tables.prepare_cached(&format!(
        "SELECT json, is_graded FROM uploads WHERE {condition} ORDER BY place"
    ))?;
    let (mut rows, mut uploads) = (query.query(rusqlite::params_from_iter(value))?, Vec::new());
    while let Some(row) = rows.next()? {
        uploads.push(Upload {
            is_graded: row.get(1)?,
            ..serde_json::from_slice(&row.get::<_, Vec<u8>>(0)?)?
        });
    }
    Ok(uploads)
}

/// The same, with the bytes of the text files.
pub fn read(tables: &Connection, which: Which) -> Result<Vec<Upload>> {
    let mut uploads = list(tables, which)?;
    for upload in &mut uploads {
        for blob in upload.files.iter_mut().flat_map(Node::blobs_mut) {
            blob.bytes = bytes_of(tables, &upload.id, &blob.id)?.into();
        }
    }
    Ok(uploads)
}

fn bytes_of(tables: &Connection, upload: &str, blob: &str) -> rusqlite::Result<Vec<u8>> {
    let mut query =
        tables.prepare_cached("SELECT bytes FROM upload_files WHERE upload = ?1 AND id = ?2")?;
    query.query_row([upload, blob], |row| row.get(0))
}

fn insert(tables: &Transaction, upload: &Upload) -> Result<()> {
    if !has_tables(tables)? {
        tables.execute_batch(SCHEMA)?;
        set_format(tables, FORMAT_WITH_UPLOADS)?;
    }
    let row = (&upload.id, id_key(&upload.student), serde_json::to_vec(upload)?);
    tables.execute("INSERT INTO uploads (id, student, json) VALUES (?1, ?2, ?3)", row)?;
    // An upload that was read from another record comes without the files as they were sent.
    let sent = upload.sent.iter().map(|file| &file.content).filter(|blob| !blob.bytes.is_empty());
    for blob in upload.files.iter().flat_map(Node::blobs).chain(sent) {
        let row = (&upload.id, &blob.id, &*blob.bytes);
        tables.execute("INSERT OR IGNORE INTO upload_files VALUES (?1, ?2, ?3)", row)?;
    }
    Ok(())
}

/// Brings the tables into line with a history by which a whole class was graded.
pub fn commit(tables: &Transaction, history: &History) -> Result<()> {
    for upload in &history.uploads {
        match list(tables, Which::WithId(&upload.id))?.first() {
            Some(known) if known.is_graded => continue,
            Some(_) => {}
            None => insert(tables, upload)?,
        }
        mark_graded(tables, &upload.id)?;
    }
    for id in &history.erased_uploads {
        tables.execute("DELETE FROM uploads WHERE id = ?1", [id])?;
        tables.execute("DELETE FROM upload_files WHERE upload = ?1", [id])?;
        tables.execute("DELETE FROM upload_records WHERE upload = ?1", [id])?;
    }
    Ok(())
}

fn mark_graded(tables: &Transaction, id: &str) -> Result<()> {
    tables.execute("UPDATE uploads SET is_graded = 1 WHERE id = ?1", [id])?;
    Ok(())
}

/// Stores the upload's own record, and takes it out of the queue.
pub fn conclude(
    tables: &Transaction,
    id: &str,
    UploadRecord { basis, mut record }: UploadRecord,
) -> Result<()> {
    let evidence = serde_json::to_vec(&record.take_evidence())?;
    let row = (id, basis, serde_json::to_vec(&record)?, evidence);
    tables.execute("INSERT OR REPLACE INTO upload_records VALUES (?1, ?2, ?3, ?4)", row)?;
    mark_graded(tables, id)
}

impl Results {
    /// The oldest first, without the bytes of their files.
    pub fn uploads(&self, which: Which) -> Result<Vec<Upload>> {
        self.database.read(|tables| list(tables, which))
    }

    /// It is on the disk when this returns.
    pub fn add_upload(&self, upload: &Upload) -> Result<()> {
        self.database.write(|tables| insert(tables, upload))
    }

    /// The bytes of one of its files.
    pub fn uploaded_file(&self, upload: &Upload, blob: &str) -> Result<Option<Vec<u8>>> {
        self.database.read(|tables| Ok(bytes_of(tables, &upload.id, blob).optional()?))
    }

    pub fn upload_record(
        &self,
        upload: &Upload,
        with_evidence: bool,
    ) -> Result<Option<UploadRecord>> {
        let query = "SELECT basis, brief, iif(?2, evidence, CAST('[]' AS BLOB)) FROM upload_records WHERE upload = ?1";
        let row: Option<(String, Vec<u8>, Vec<u8>)> = self.database.read(|tables| {
            Ok(tables
                .prepare_cached(query)?
                .query_row((&upload.id, with_evidence), |row| row.try_into())
                .optional()?)
        })?;
        let Some((basis, brief, evidence)) = row else { return Ok(None) };
        let mut record: Record = serde_json::from_slice(&brief)?;
        record.put_back_evidence(serde_json::from_slice(&evidence)?);
        Ok(Some(UploadRecord { basis, record }))
    }
}
