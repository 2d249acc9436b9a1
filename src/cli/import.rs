//! `grader import`: makes an assignment from a handout's console examples.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use toml::Value;

use super::{Failure, Outcome, next, print_visible};
use crate::assignment::{self, MANIFEST, NewFolder};
use crate::handout::{self, LeftOut, Mention, Obstacle, Shown, Skipped};
use crate::terminal::say;
use crate::testing;
use crate::text::decode;

const USUAL_POINTS: f64 = 10.0;

#[derive(Args)]
pub struct Options {
    /// Markdown or plain text, with examples such as `$ ./program 3`
    handout: PathBuf,
    /// A new folder for the assignment
    #[arg(short = 'a', long = "assignment", alias = "out", short_alias = 'o', value_name = "DIR")]
    out: PathBuf,
}

pub fn run(options: &Options) -> Outcome {
    import(options).map_err(Failure::Usage)
}

fn import(options: &Options) -> Result<()> {
    let path = options.handout.display();
    let page = decode(&std::fs::read(&options.handout).with_context(|| say!("cannot-read", path))?);
    let is_text = !page.contains('\0') && !page.starts_with("%PDF");
    ensure!(is_text, say!("import-not-text", path));
    let folder = NewFolder::at(&options.out)?;
    let handout = handout::read(&page);
    for Skipped { line, command, obstacle } in &handout.skipped {
        print_visible(&format!(
            "{}\n  {}\n",
            say!("import-not-used", line, command),
            explain(obstacle)
        ));
    }
    for LeftOut { line, source, has_only_pictures } in &handout.left_out {
        let reason = if *has_only_pictures {
            say!("import-only-pictures")
        } else {
            say!("import-no-example")
        };
        print_visible(&format!("{}\n", say!("import-no-exercise", source, line, reason)));
    }
    ensure!(!handout.programs.is_empty(), say!("import-nothing", path));

    let heading =
        page.split(['\n', '\r']).next().and_then(|line| line.strip_prefix("# ")).map(str::trim);
    let stem = options.handout.file_stem().unwrap_or_default().to_string_lossy();
    let mut manifest = format!("format = 1\ntitle = {}\n", Value::from(heading.unwrap_or(&stem)));
    for shown in &handout.programs {
        manifest += &entry(shown);
        shown
            .cases
            .iter()
            .try_for_each(|case| assignment::add_case(&folder.path().join(name_of(shown)), case))?;
    }
    folder.write(&[(MANIFEST.to_owned(), manifest.into_bytes())].into())?;
    testing::open_assignment(folder.path()).with_context(|| say!("import-invalid"))?;
    folder.finish()?;
    let summary: String = handout.programs.iter().map(summary).collect();
    print_visible(&format!(
        "{summary}{}\n",
        say!("wrote", path = options.out.join(MANIFEST).display())
    ));
    next::check(&options.out);
    Ok(())
}

fn name_of(shown: &Shown) -> &str {
    shown.sources[0].strip_suffix(".c").unwrap_or(&shown.sources[0])
}

/// Its part of `assignment.toml`.
fn entry(shown: &Shown) -> String {
    let (file, others) = (Value::from(shown.sources[0].as_str()), &shown.sources[1..]);
    let points = shown.points.as_ref().map_or(USUAL_POINTS, |points| points.what);
    let mut entry = format!(
        "\n[[exercise]]\nname = {}\nfile = {file}\npoints = {points}\n",
        Value::from(name_of(shown))
    );
    if !others.is_empty() {
        let extra_files: BTreeSet<_> = others.iter().map(String::as_str).chain(["*.h"]).collect();
        entry += &format!("extra_files = {}\n", Value::from(Vec::from_iter(extra_files)));
    }
    if !shown.cflags.is_empty() {
        entry += &format!("cflags = {}\n", Value::from(shown.cflags.clone()));
    }
    entry
}

/// What was made of it, and what to look at.
fn summary(shown: &Shown) -> String {
    let points = match &shown.points {
        Some(Mention { line, what }) => say!("import-points-found", count = what, line),
        None => say!("import-usual-points", usual_points = USUAL_POINTS),
    };
    let mut text = say!(
        "import-exercise",
        name = name_of(shown),
        count = shown.cases.len(),
        file = shown.sources[0],
        points
    ) + "\n";
    for Mention { line, what } in &shown.absent_files {
        text += &format!("  {}\n", say!("import-absent-file", line, what));
    }
    if let Some(line) = shown.free_order {
        text += &format!("  {}\n", say!("import-free-order", line));
    }
    text
}

fn explain(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::Shell => say!("import-needs-shell"),
        Obstacle::OtherCommand => say!("import-other-command"),
        Obstacle::OutputElsewhere => say!("import-output-elsewhere"),
        Obstacle::UnknownFile(name) => say!("import-unknown-file", name),
        Obstacle::OutsideFile(name) => say!("import-outside-file", name),
        Obstacle::LostBytes => say!("import-lost-bytes"),
        Obstacle::OpenEnded => say!("import-open-ended"),
        Obstacle::Abridged => say!("import-abridged"),
        Obstacle::MayHoldTyping => {
            say!("import-may-hold-typing")
        }
        Obstacle::Contradicts => say!("import-contradicts"),
        Obstacle::NoOutput => say!("import-no-output"),
    }
}
