//! The site's secrets: personal links, sessions, its signing key, and what it knows of learning
//! platforms.
//!
//! A `person` here is the key of a student or of a member of staff.

use std::fs::{self, DirBuilder, File, OpenOptions, Permissions};
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use jiff::{SignedDuration, Timestamp};
use rusqlite::{Connection, OptionalExtension, Params};

use super::Lock;
use super::database::{Database, Layout};
use crate::model::long_id;
use crate::terminal::say;

/// In the course's folder.
const SECRETS_FOLDER: &str = "site-secrets";
pub const SESSION_LASTS: SignedDuration = SignedDuration::from_hours(12);
const MOST_SESSIONS: u32 = 20;

const LAYOUT: Layout = Layout {
    format: 1,
    newest_format: 1,
    // Tokens are looked up by their hashes, so the time of a look-up tells nothing.
    tables: "
        CREATE TABLE links (person TEXT PRIMARY KEY, token TEXT NOT NULL, hash TEXT NOT NULL UNIQUE);
        CREATE TABLE sessions (hash TEXT PRIMARY KEY, person TEXT NOT NULL, expires INTEGER NOT NULL);
        CREATE TABLE signing_key (pem TEXT NOT NULL);
        CREATE TABLE used_nonces (nonce TEXT PRIMARY KEY, expires INTEGER NOT NULL);
        -- A context is a course on the platform.
        CREATE TABLE members (
            platform TEXT NOT NULL, context TEXT NOT NULL, person TEXT NOT NULL, user TEXT NOT NULL,
            PRIMARY KEY (platform, context, user)
        );
        CREATE TABLE line_items (url TEXT PRIMARY KEY, platform TEXT NOT NULL, context TEXT NOT NULL, assignment TEXT NOT NULL);
        CREATE TABLE sent_marks (url TEXT NOT NULL, user TEXT NOT NULL, mark TEXT NOT NULL, PRIMARY KEY (url, user));
    ",
};

pub struct Accounts {
    database: Database,
    folder: PathBuf,
}

/// A column of a platform's gradebook.
pub struct LineItem {
    pub url: String,
    pub platform: String,
    pub context: String,
    pub assignment: String,
}

/// Someone who has come from a line item's course.
pub struct Member {
    pub person: String,
    /// The platform's id.
    pub user: String,
    /// What was last sent to the line item. Empty if nothing was.
    pub sent_mark: String,
}

/// 128 random bits, as hexadecimal digits.
pub fn random_token() -> Result<String> {
    let mut secret = [0; 16];
    getrandom::fill(&mut secret).map_err(|error| anyhow!(say!("cannot-make-token", error)))?;
    Ok(format!("{:032x}", u128::from_le_bytes(secret)))
}

fn text(tables: &Connection, query: &str, values: impl Params) -> Result<Option<String>> {
    Ok(tables.prepare_cached(query)?.query_row(values, |row| row.get(0)).optional()?)
}

impl Accounts {
    /// Makes them if the course has none yet.
    pub fn open(course: &Path) -> Result<Self> {
        let folder = course.join(SECRETS_FOLDER);
        let path = folder.join("accounts.sqlite");
        let prepare = || {
            DirBuilder::new().recursive(true).mode(0o700).create(&folder)?;
            // A restored backup may have lost its modes.
            fs::set_permissions(&folder, Permissions::from_mode(0o700))?;
            // The course may be kept in git.
            fs::write(folder.join(".gitignore"), "*\n")?;
            if !path.exists() {
                OpenOptions::new().append(true).create(true).mode(0o600).open(&path)?;
            }
            folder.canonicalize()
        };
        let folder = prepare().with_context(|| say!("cannot-use", path = folder.display()))?;
        Ok(Self { database: Database::create(&path, &LAYOUT)?, folder })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Fails if another server has it.
    pub fn lock_for_serving(&self) -> Result<Lock> {
        let file = File::create(self.folder.join("server.lock"))?;
        file.try_lock().with_context(|| say!("site-already-running"))?;
        Ok(Lock(Some(file)))
    }

    /// The token of each one's link. It stays the same until it is withdrawn.
    pub fn links(&self, people: &[String]) -> Result<Vec<String>> {
        self.database.write(|tables| {
            let mut tokens = Vec::new();
            for person in people {
                let new = random_token()?;
                tables.execute(
                    "INSERT OR IGNORE INTO links VALUES (?1, ?2, ?3)",
                    [person, &new, &long_id(&new)],
                )?;
                tokens.extend(text(tables, "SELECT token FROM links WHERE person = ?1", [person])?);
            }
            Ok(tokens)
        })
    }

    /// Ends the link and the sessions, and forgets the person's accounts on platforms.
    pub fn withdraw(&self, person: &str) -> Result<()> {
        self.database.write(|tables| {
            for table in ["links", "sessions", "members"] {
                tables.execute(&format!("DELETE FROM {table} WHERE person = ?1"), [person])?;
            }
            Ok(())
        })
    }

    pub fn person_with_link(&self, token: &str) -> Result<Option<String>> {
        self.database.read(|tables| {
            text(tables, "SELECT person FROM links WHERE hash = ?1", [long_id(token)])
        })
    }

    pub fn person_in_session(&self, token: &str) -> Result<Option<String>> {
        let query = "SELECT person FROM sessions WHERE hash = ?1 AND expires > ?2";
        self.database
            .read(|tables| text(tables, query, (long_id(token), Timestamp::now().as_second())))
    }

    /// Returns its token.
    pub fn start_session(&self, person: &str) -> Result<String> {
        let (token, now) = (random_token()?, Timestamp::now().as_second());
        self.database.write(|tables| {
            let row = (long_id(&token), person, now + SESSION_LASTS.as_secs());
            tables.execute("INSERT INTO sessions VALUES (?1, ?2, ?3)", row)?;
            tables.execute(
                "DELETE FROM sessions WHERE expires <= ?1
                 OR rowid IN (SELECT rowid FROM sessions WHERE person = ?2 ORDER BY rowid DESC LIMIT -1 OFFSET ?3)",
                (now, person, MOST_SESSIONS),
            )?;
            Ok(())
        })?;
        Ok(token)
    }

    pub fn end_session(&self, token: &str) -> Result<()> {
        self.database.write(|tables| {
            Ok(tables
                .execute("DELETE FROM sessions WHERE hash = ?1", [long_id(token)])
                .map(drop)?)
        })
    }

    /// `make` is called if there is none yet.
    pub fn signing_key(&self, make: impl FnOnce() -> Result<String>) -> Result<String> {
        let stored =
            |tables: &Connection| text(tables, "SELECT pem FROM signing_key ORDER BY rowid", []);
        if let Some(key) = self.database.read(stored)? {
            return Ok(key);
        }
        let key = make()?;
        self.database.write(|tables| {
            tables.execute(
                "INSERT INTO signing_key SELECT ?1 WHERE NOT EXISTS (SELECT 1 FROM signing_key)",
                [&key],
            )?;
            Ok(stored(tables)?.unwrap_or(key))
        })
    }

    /// Returns whether it is new. It is remembered until the second `expires`.
    pub fn use_nonce(&self, nonce: &str, expires: i64) -> Result<bool> {
        self.database.write(|tables| {
            tables.execute(
                "DELETE FROM used_nonces WHERE expires < ?1",
                [Timestamp::now().as_second()],
            )?;
            Ok(tables
                .execute("INSERT OR IGNORE INTO used_nonces VALUES (?1, ?2)", (nonce, expires))?
                == 1)
        })
    }

    /// Returns false, and stores nothing, if the person has come from another account of this
    /// platform before.
    pub fn add_member(
        &self,
        platform: &str,
        context: &str,
        person: &str,
        user: &str,
    ) -> Result<bool> {
        self.database.write(|tables| {
            let query =
                "SELECT user FROM members WHERE platform = ?1 AND person = ?2 AND user != ?3";
            if text(tables, query, [platform, person, user])?.is_some() {
                return Ok(false);
            }
            tables.execute(
                "INSERT OR REPLACE INTO members VALUES (?1, ?2, ?3, ?4)",
                [platform, context, person, user],
            )?;
            Ok(true)
        })
    }

    pub fn add_line_item(&self, item: &LineItem) -> Result<()> {
        let row = [&item.url, &item.platform, &item.context, &item.assignment];
        self.database.write(|tables| {
            Ok(tables.execute("REPLACE INTO line_items VALUES (?1, ?2, ?3, ?4)", row).map(drop)?)
        })
    }

    pub fn line_items(&self) -> Result<Vec<LineItem>> {
        self.database.read(|tables| {
            let mut query = tables
                .prepare_cached("SELECT url, platform, context, assignment FROM line_items")?;
            let rows = query.query_map([], |row| {
                Ok(LineItem {
                    url: row.get(0)?,
                    platform: row.get(1)?,
                    context: row.get(2)?,
                    assignment: row.get(3)?,
                })
            })?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    pub fn members(&self, item: &LineItem) -> Result<Vec<Member>> {
        self.database.read(|tables| {
            let mut query = tables.prepare_cached(
                "SELECT person, members.user, coalesce(mark, '') FROM members
                 LEFT JOIN sent_marks ON sent_marks.user = members.user AND url = ?1
                 WHERE platform = ?2 AND context = ?3 ORDER BY person",
            )?;
            let rows = query.query_map([&item.url, &item.platform, &item.context], |row| {
                Ok(Member { person: row.get(0)?, user: row.get(1)?, sent_mark: row.get(2)? })
            })?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    pub fn set_sent_mark(&self, item: &LineItem, user: &str, mark: &str) -> Result<()> {
        let row = [&*item.url, user, mark];
        self.database.write(|tables| {
            Ok(tables.execute("REPLACE INTO sent_marks VALUES (?1, ?2, ?3)", row).map(drop)?)
        })
    }
}
