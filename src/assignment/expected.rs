//! A case's expected results on disk, read and written.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::files::{read_if_present, read_tree, visible_names};
use crate::model::{Case, Chance, Dialogue, ErrorExit, Expected};
use crate::terminal::say;
use crate::text::decode;

pub const EXPECTED: &str = "expected";
pub const EXIT_CODE: &str = "exit_code.txt";
/// Written by hand. `grader expect` leaves it alone.
pub const STDERR: &str = "stderr.txt";
/// It has a folder for each case of `cases.toml`.
pub const LISTED_RESULTS: &str = "cases.expected";
const FILES: &str = "files";
const OTHER_PARTS: [&str; 4] = ["stdout.txt", "turns.json", "chance.json", "error_exit.txt"];
const TURNS_FORMAT: u32 = 1;
const CHANCE_FORMAT: u32 = 1;

pub struct ExpectedPaths {
    stdout: PathBuf,
    turns: PathBuf,
    chance: PathBuf,
    error_exit: PathBuf,
    /// Only a case that is a folder has room for an exit code and for files.
    folder: Option<PathBuf>,
}

/// Where in the reference's output each line of input was asked for.
#[derive(Deserialize, Serialize)]
struct Turns {
    format: u32,
    /// Bytes printed before the first line, between lines, and after the last that was read.
    printed: Vec<usize>,
}

#[derive(Deserialize, Serialize)]
struct StoredChance {
    format: u32,
    #[serde(flatten)]
    chance: Chance,
}

impl ExpectedPaths {
    pub fn of(exercise_folder: &Path, case: &Case) -> Self {
        let (is_listed, case) = (case.is_listed, &case.name);
        if is_listed || exercise_folder.join(case).is_dir() {
            let folder = if is_listed { [LISTED_RESULTS, case] } else { [case, EXPECTED] };
            let folder = exercise_folder.join(PathBuf::from_iter(folder));
            let [stdout, turns, chance, error_exit] = OTHER_PARTS.map(|name| folder.join(name));
            return Self { stdout, turns, chance, error_exit, folder: Some(folder) };
        }
        let ending = |ending| exercise_folder.join(format!("{case}.{ending}"));
        let stdout =
            Some(ending("ans")).filter(|path| path.exists()).unwrap_or_else(|| ending("out"));
        Self {
            stdout,
            turns: ending("turns"),
            chance: ending("chance"),
            error_exit: ending("error_exit"),
            folder: None,
        }
    }

    pub fn is_absent(&self) -> bool {
        !self.folder.as_ref().unwrap_or(&self.stdout).exists()
    }

    pub fn stdout(&self) -> &Path {
        &self.stdout
    }

    /// All but the turns. What is not stored is empty.
    pub fn read(&self) -> Result<Expected> {
        let mut expected = Expected {
            stdout: read_if_present(&self.stdout)?.unwrap_or_default(),
            chance: self.read_chance()?,
            unchecked_error: self.read_error_exit()?,
            ..Expected::default()
        };
        if let Some(folder) = &self.folder {
            ensure_no_stray(folder)?;
            let path = folder.join(EXIT_CODE);
            let code =
                read_if_present(&path)?.map(|code| decode(&code).trim().parse::<u8>()).transpose();
            expected.exit_code = code
                .with_context(|| say!("expected-exit-code", path = path.display()))?
                .map(i32::from);
            expected.files = read_tree(&folder.join(FILES))?;
        }
        Ok(expected)
    }

    pub fn ensure_has_stdout(&self, case: &Case) -> Result<()> {
        let path = self.stdout.display();
        if case.is_listed {
            ensure!(self.stdout.exists(), say!("expected-missing-listed", path));
        }
        ensure!(self.stdout.exists(), say!("expected-missing-stdout", path));
        Ok(())
    }

    /// Whether the files already hold these results of the reference's.
    fn hold(&self, case: &Case, fresh: &Expected) -> bool {
        let Ok(mut stored) = self.read() else { return false };
        let has_stdout = self.stdout.exists() || stored.is_refusal() || !stored.files.is_empty();
        let has_turns = fresh.dialogue.is_none() || self.read_turns(case, &mut stored).is_ok();
        has_stdout && has_turns && still_holds(&stored, fresh)
    }

    fn read_error_exit(&self) -> Result<Option<ErrorExit>> {
        let Some(word) = read_if_present(&self.error_exit)? else { return Ok(None) };
        match decode(&word).trim() {
            "message" => Ok(Some(ErrorExit::Message)),
            "silent" => Ok(Some(ErrorExit::Silent)),
            _ => bail!(say!("expected-stderr-form", path = self.error_exit.display())),
        }
    }

    fn read_chance(&self) -> Result<Option<Chance>> {
        let Some(text) = read_if_present(&self.chance)? else { return Ok(None) };
        let path = self.chance.display();
        let stored: StoredChance =
            serde_json::from_str(&decode(&text)).with_context(|| say!("expected-damaged", path))?;
        ensure!(stored.format == CHANCE_FORMAT, say!("newer-format", path, stored = stored.format));
        Ok(Some(stored.chance))
    }

    pub fn read_turns(&self, case: &Case, expected: &mut Expected) -> Result<()> {
        let (path, stdout) = (self.turns.display(), &mut expected.stdout);
        let text = read_if_present(&self.turns)?.with_context(|| say!("expected-missing", path))?;
        let turns: Turns =
            serde_json::from_str(&decode(&text)).with_context(|| say!("expected-damaged", path))?;
        ensure!(turns.format == TURNS_FORMAT, say!("newer-format", path, stored = turns.format));
        let running_total = |total: &mut usize, length: &usize| {
            *total = total.saturating_add(*length);
            Some(*total)
        };
        let mut typed_at: Vec<usize> = turns.printed.iter().scan(0, running_total).collect();
        let length = typed_at.pop();
        if length != Some(stdout.len()) {
            // A checkout on Windows changes the line ends.
            *stdout = decode(stdout).replace("\r\n", "\n").into_bytes();
        }
        let fits = length == Some(stdout.len()) && typed_at.len() <= case.input_lines().count();
        ensure!(fits, say!("expected-no-longer-fits", path));
        expected.dialogue = Some(Dialogue { typed_at, ..Dialogue::default() });
        Ok(())
    }
}

/// A file that is not read would be a result that nothing checks, and `grader expect` would delete
/// it.
fn ensure_no_stray(folder: &Path) -> Result<()> {
    let is_known = |name: &&String| {
        OTHER_PARTS.iter().chain(&[EXIT_CODE, STDERR, FILES]).any(|known| known == name)
    };
    match visible_names(folder)?.iter().find(|name| !is_known(name)) {
        Some(stray) => bail!(say!("expected-stray-file", path = folder.join(stray).display())),
        None => Ok(()),
    }
}

/// What has to be written for a case, given the reference's results. `None` if it is stored
/// already.
pub fn results_to_store(exercise_folder: &Path, case: &Case, fresh: &Expected) -> Option<Expected> {
    let paths = ExpectedPaths::of(exercise_folder, case);
    let mut expected = fresh.clone();
    // An error case takes any message. The reference's own must not become the only one.
    let stays_error_case = fresh.ends_in_error()
        && fresh.dialogue.is_none()
        && paths.read().is_ok_and(|stored| stored.is_refusal());
    if stays_error_case {
        expected.stdout.clear();
    }
    if paths.hold(case, &expected) { None } else { Some(expected) }
}

/// Replaces what a case expects.
pub fn write_expected(exercise_folder: &Path, case: &Case, expected: &Expected) -> Result<()> {
    let paths = ExpectedPaths::of(exercise_folder, case);
    // A broken reference ends in just this way, and the answer may have been written by hand.
    if paths.folder.is_none() && expected.ends_in_error() && expected.stdout.is_empty() {
        ensure!(
            read_if_present(&paths.stdout)?.unwrap_or_default().is_empty(),
            say!("expected-silent-error", path = paths.stdout.display())
        );
    }
    let mut files = vec![(paths.stdout, expected.stdout.clone())];
    if let Some(dialogue) = &expected.dialogue {
        let printed = dialogue.turns(expected.stdout.len()).map(|turn| turn.len()).collect();
        files.push((
            paths.turns,
            (serde_json::to_string(&Turns { format: TURNS_FORMAT, printed })? + "\n").into_bytes(),
        ));
    }
    if let Some(chance) = expected.chance.clone() {
        let text = serde_json::to_string(&StoredChance { format: CHANCE_FORMAT, chance })? + "\n";
        files.push((paths.chance, text.into_bytes()));
    } else if paths.chance.exists() {
        fs::remove_file(&paths.chance)
            .with_context(|| say!("cannot-remove", path = paths.chance.display()))?;
    }
    if let Some(error) = expected.unchecked_error {
        let word = if error == ErrorExit::Silent { "silent\n" } else { "message\n" };
        files.push((paths.error_exit, word.into()));
    } else if paths.error_exit.exists() {
        fs::remove_file(&paths.error_exit)
            .with_context(|| say!("cannot-remove", path = paths.error_exit.display()))?;
    }
    if let Some(folder) = &paths.folder {
        files.extend(
            expected
                .exit_code
                .map(|code| (folder.join(EXIT_CODE), format!("{code}\n").into_bytes())),
        );
        files.extend(
            expected
                .files
                .iter()
                .map(|(name, content)| (folder.join(FILES).join(name), content.clone())),
        );
        files
            .extend(read_if_present(&folder.join(STDERR))?.map(|text| (folder.join(STDERR), text)));
        ensure_no_stray(folder)?;
        if folder.exists() {
            fs::remove_dir_all(folder)
                .with_context(|| say!("cannot-replace", path = folder.display()))?;
        }
    } else if expected.exit_code.is_some() || !expected.files.is_empty() {
        let name = &case.name;
        let what = expected
            .files
            .keys()
            .next()
            .map_or(say!("expected-error-code"), |file| say!("expected-writes", file));
        bail!(say!("expected-needs-folder", what, name));
    }
    for (path, content) in files {
        let written = fs::create_dir_all(path.parent().unwrap_or(exercise_folder))
            .and_then(|()| fs::write(&path, content));
        written.with_context(|| say!("cannot-write", path = path.display()))?;
    }
    Ok(())
}

/// A reference that only seeds by the clock gives the same on any day, and its files should not
/// change daily.
fn still_holds(stored: &Expected, fresh: &Expected) -> bool {
    stored.is_like(fresh)
        && stored.unchecked_error == fresh.unchecked_error
        && match (&stored.chance, &fresh.chance) {
            (Some(stored), Some(fresh)) => stored.differs_only_in_date(fresh),
            (stored, fresh) => stored == fresh,
        }
}
