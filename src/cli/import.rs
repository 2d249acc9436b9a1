//! `grader import`: makes an assignment from a handout's console examples.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use toml::Value;

use super::{Failure, Outcome, print_visible};
use crate::assignment::{self, MANIFEST, NewFolder};
use crate::handout::{self, LeftOut, Mention, Obstacle, Shown, Skipped};
use crate::testing;
use crate::text::{counted, decode};

const USUAL_POINTS: f64 = 10.0;

#[derive(Args)]
pub struct Options {
    /// Markdown or plain text, with examples such as `$ ./program 3`
    handout: PathBuf,
    /// A new folder for the assignment
    #[arg(short, long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(options: &Options) -> Outcome {
    import(options).map_err(Failure::Usage)
}

fn import(options: &Options) -> Result<()> {
    let path = options.handout.display();
    let page = decode(&std::fs::read(&options.handout).with_context(|| format!("cannot read {path}"))?);
    let is_text = !page.contains('\0') && !page.starts_with("%PDF");
    ensure!(is_text, "{path} is not text. Save it as Markdown or plain text; for a PDF, use `pdftotext -layout`");
    let folder = NewFolder::at(&options.out)?;
    let handout = handout::read(&page);
    for Skipped { line, command, obstacle } in &handout.skipped {
        print_visible(&format!("Not used, line {line}: {command}\n  {}\n", explain(obstacle)));
    }
    for LeftOut { line, source, has_only_pictures } in &handout.left_out {
        let reason = if *has_only_pictures { "its examples are only pictures" } else { "it has no usable example" };
        print_visible(&format!("No exercise for {source}, line {line}: {reason}\n"));
    }
    ensure!(!handout.programs.is_empty(), "{path} has no usable example, such as `$ ./program 3` above its output");

    let heading = page.split(['\n', '\r']).next().and_then(|line| line.strip_prefix("# ")).map(str::trim);
    let stem = options.handout.file_stem().unwrap_or_default().to_string_lossy();
    let mut manifest = format!("format = 1\ntitle = {}\n", Value::from(heading.unwrap_or(&stem)));
    for shown in &handout.programs {
        manifest += &entry(shown);
        shown.cases.iter().try_for_each(|case| assignment::add_case(&folder.path().join(name_of(shown)), case))?;
    }
    folder.write(&[(MANIFEST.to_owned(), manifest.into_bytes())].into())?;
    testing::open_assignment(folder.path()).context("the examples do not make a valid assignment")?;
    folder.finish()?;
    let summary: String = handout.programs.iter().map(summary).collect();
    print_visible(&format!("{summary}Wrote {}\n", options.out.join(MANIFEST).display()));
    Ok(())
}

fn name_of(shown: &Shown) -> &str {
    shown.sources[0].strip_suffix(".c").unwrap_or(&shown.sources[0])
}

/// Its part of `assignment.toml`.
fn entry(shown: &Shown) -> String {
    let (file, others) = (Value::from(shown.sources[0].as_str()), &shown.sources[1..]);
    let points = shown.points.as_ref().map_or(USUAL_POINTS, |points| points.what);
    let mut entry =
        format!("\n[[exercise]]\nname = {}\nfile = {file}\npoints = {points}\n", Value::from(name_of(shown)));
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
        Some(Mention { line, what }) => format!("{what} points, as line {line} says"),
        None => format!("{USUAL_POINTS} points, since none were found"),
    };
    let mut text =
        format!("{}: {} for {}; {points}\n", name_of(shown), counted(shown.cases.len(), "case"), shown.sources[0]);
    for Mention { line, what } in &shown.absent_files {
        text += &format!(
            "  Line {line} names {what}, which no example shows. If the program reads it, add it to the cases.\n"
        );
    }
    if let Some(line) = shown.free_order {
        text += &format!("  Line {line} may leave the order free. If so, set compare = \"lines_any_order\".\n");
    }
    text
}

fn explain(obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::Shell => "only a shell could tell what this line does",
        Obstacle::OtherCommand => "only running this command would tell what it gives",
        Obstacle::OutputElsewhere => "the program's output goes to a file or to another command",
        Obstacle::UnknownFile(name) => return format!("no earlier `cat` shows {name} as a file of this folder"),
        Obstacle::OutsideFile(name) => return format!("{name} lies outside the sandbox, where no program can open it"),
        Obstacle::LostBytes => "it holds \u{FFFD} (U+FFFD), which stands for bytes that the handout has lost",
        Obstacle::OpenEnded => "it is unclear where the output ends; put the example between ``` lines",
        Obstacle::Abridged => "part of the output is left out",
        Obstacle::MayHoldTyping => {
            "typed input may be mixed with the output; give it by `echo … |`, or use `< /dev/null`"
        }
        Obstacle::Contradicts => "an earlier example has the same input and another output",
        Obstacle::NoOutput => "no output is shown",
    }
    .to_owned()
}
