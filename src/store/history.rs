//! The deliveries and the remembered options. Each file's bytes are stored once, however often they
//! came.

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;
use rusqlite::{Connection, Transaction};

use super::database::all_in;
use crate::model::{Blob, Delivery, History, Remembered};

/// Without the uploads.
pub fn read(tables: &Connection) -> Result<History> {
    with_options(tables, all_in(tables, "deliveries")?)
}

/// Adds the options to these deliveries, and reads the bytes of both.
pub fn with_options(tables: &Connection, deliveries: Vec<Delivery>) -> Result<History> {
    let mut history =
        History { deliveries, options: all_in(tables, "options")?, ..History::default() };
    let mut blobs: Vec<&mut Blob> =
        history.deliveries.iter_mut().flat_map(|it| it.tree.blobs_mut()).collect();
    for option in &mut history.options {
        if let Remembered::File(_, Some(file)) = &mut option.value {
            blobs.push(&mut file.content);
        }
    }
    let mut query = tables.prepare("SELECT bytes FROM files WHERE id = ?1")?;
    let mut known = HashMap::<String, Arc<[u8]>>::new();
    for blob in blobs {
        if !known.contains_key(&blob.id) {
            let bytes: Vec<u8> = query.query_row([&blob.id], |row| row.get(0))?;
            known.insert(blob.id.clone(), bytes.into());
        }
        blob.bytes = Arc::clone(&known[&blob.id]);
    }
    Ok(history)
}

/// Stores what is new at the end of `history`.
pub fn add(tables: &Transaction, history: &History) -> Result<()> {
    let last = |table: &str| -> Result<usize> {
        let query = format!("SELECT coalesce(max(number), 0) FROM {table}");
        Ok(tables.query_row(&query, [], |row| row.get::<_, u32>(0))? as usize)
    };
    let insert = |table: &str, number: usize, json: Vec<u8>| -> Result<()> {
        tables.execute(
            &format!("INSERT INTO {table} VALUES (?1, ?2)"),
            (u32::try_from(number)?, json),
        )?;
        Ok(())
    };
    let (last_delivery, last_option, mut blobs) =
        (last("deliveries")?, last("options")?, Vec::new());
    for delivery in history.deliveries.iter().filter(|delivery| delivery.number > last_delivery) {
        insert("deliveries", delivery.number, serde_json::to_vec(delivery)?)?;
        blobs.extend(delivery.tree.blobs());
    }
    for (number, option) in (1..).zip(&history.options).skip(last_option) {
        insert("options", number, serde_json::to_vec(option)?)?;
        blobs.extend(option.file().map(|file| &file.content));
    }
    let mut insert_file = tables.prepare("INSERT OR IGNORE INTO files VALUES (?1, ?2)")?;
    for blob in blobs {
        insert_file.execute((&blob.id, &*blob.bytes))?;
    }
    Ok(())
}

pub fn clear(tables: &Transaction) -> Result<()> {
    Ok(tables.execute_batch("DELETE FROM deliveries; DELETE FROM options; DELETE FROM files;")?)
}
