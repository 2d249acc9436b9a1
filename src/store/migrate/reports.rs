//! Finds which of the reports in an old folder are as the grader wrote them. No list was kept, so
//! their times tell.

use std::fs;
use std::path::Path;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use walkdir::WalkDir;

use crate::model::short_id;
use crate::store::OutputFolder;
use crate::store::output::reports_in;

/// The files that one command writes, or that one `cp` copies, are at most this far apart.
const TOGETHER: Duration = Duration::from_secs(60);

pub fn adopt(folder: &Path) -> Result<()> {
    let reports = reports_in(folder);
    let names = ["students", "similarity", "index.html", "results.json", "similarity.json"];
    let files = Vec::from_iter(names.iter().flat_map(|name| files_under(folder, name)));
    // This was written after the reports each time, but for those of similarity.
    let marks = [".grader/decisions-shown", ".grader/class.json"]
        .iter()
        .flat_map(|name| files_under(folder, name));
    let written = marks.map(|(_, time)| time).max();
    // If most files are newer than that, the folder was copied.
    let last_own = if middle_time(&files) > written {
        middle_time(&files).map(|it| it + TOGETHER)
    } else {
        written
    };
    let compared =
        files_under(folder, ".grader/similarity.json").pop().map(|(_, time)| time + TOGETHER);
    for (name, time) in files {
        let is_of_comparison = name.starts_with("similarity") || name == "index.html";
        if Some(time) <= last_own || (is_of_comparison && Some(time) <= compared) {
            reports.adopt(&name)?;
        }
    }
    let sheet = fs::read(folder.join("grades.csv")).map(short_id).ok();
    if sheet.is_some() && sheet == fs::read_to_string(folder.join(".grader/sheet-as-written")).ok()
    {
        reports.adopt("grades.csv")?;
    }
    adopt_students_copies(&folder.join("export"))
}

fn adopt_students_copies(folder: &Path) -> Result<()> {
    let exports = OutputFolder::at(folder);
    for kind in ["reports", "mail", "gradescope"] {
        let files = files_under(folder, kind);
        let last_own = middle_time(&files).map(|time| time + TOGETHER);
        for (name, _) in files.iter().filter(|(_, time)| Some(*time) <= last_own) {
            exports.adopt(name)?;
        }
    }
    Ok(())
}

/// The path in `folder` of each file at or under `name`, and when it was last changed.
fn files_under(folder: &Path, name: &str) -> Vec<(String, SystemTime)> {
    let file = |entry: walkdir::DirEntry| {
        let changed = entry.metadata().ok().filter(|file| file.is_file())?.modified().ok()?;
        Some((entry.path().strip_prefix(folder).ok()?.to_string_lossy().into_owned(), changed))
    };
    WalkDir::new(folder.join(name)).into_iter().flatten().filter_map(file).collect()
}

fn middle_time(files: &[(String, SystemTime)]) -> Option<SystemTime> {
    let mut times = Vec::from_iter(files.iter().map(|(_, time)| *time));
    times.sort();
    times.get(times.len() / 2).copied()
}
