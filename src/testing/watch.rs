//! Watches a solution's output and input calls as it runs. `src/build/runtime/watch.c` marks them on the screen.

use std::sync::LazyLock;

use anyhow::Result;
use rayon::prelude::*;
use regex::bytes::Regex;

use super::runner::Runner;
use super::tools::reference_sources;
use crate::build::Variant;
use crate::language::{self, Feature};
use crate::model::{Case, Exercise, Limits, MIB, Piece, PieceKind, Site};
use crate::run::run_case;

/// A mark is longer than a character that is printed by itself.
const OUTPUT_LIMIT: u64 = 64 * MIB;

/// The pieces of each case's expected screen. `None` if the reference cannot be watched: it is in another language,
/// prints by other calls, or behaves differently with the marks.
pub fn watch(runner: &Runner, exercise: &Exercise) -> Result<Option<Vec<Vec<Piece>>>> {
    let Some(sources) = reference_sources(exercise)? else { return Ok(None) };
    if !language::of_exercise(exercise).supports(Feature::Watching) {
        return Ok(None);
    }
    let variant = Variant { is_watched: true, ..Variant::default() };
    let Some(program) = runner.build(exercise, &sources, variant)?.program else { return Ok(None) };
    let watch_case = |case: &Case| {
        let limits = Limits { output: OUTPUT_LIMIT, ..exercise.limits_for(case).relaxed() };
        let transcript = run_case(&runner.sandbox, &program, &[], exercise, case, limits)?;
        Ok(pieces(&transcript.stdout, &case.expected.stdout))
    };
    exercise.cases.par_iter().map(watch_case).collect()
}

/// `None` unless the marked pieces are all of `screen`.
fn pieces(marked: &[u8], screen: &[u8]) -> Option<Vec<Piece>> {
    static MARK: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"(?-u)\x1e(?:([CR])([0-9a-f]+);|([WNUTE]))").expect("a valid pattern"));
    let (mut pieces, mut printed, mut site) = (Vec::new(), Vec::<u8>::new(), Site::default());
    for (mark, text) in MARK.captures_iter(marked).zip(MARK.split(marked).skip(1)) {
        if let Some(call) = mark.get(2) {
            site = Site { call: u64::from_str_radix(str::from_utf8(call.as_bytes()).ok()?, 16).ok()?, part: 0 };
        }
        let kind = match mark.get(1).or(mark.get(3))?.as_bytes() {
            b"C" | b"W" => PieceKind::Wording,
            b"N" => PieceKind::Number,
            b"U" => PieceKind::UnroundedNumber,
            b"T" => PieceKind::Text,
            b"R" => {
                pieces.push(Piece { kind: PieceKind::Read, site, bytes: printed.len()..printed.len() });
                continue;
            }
            _ => continue,
        };
        if !text.is_empty() {
            pieces.push(Piece { kind, site, bytes: printed.len()..printed.len() + text.len() });
            printed.extend(text);
        }
        site.part += 1;
    }
    (printed == screen).then_some(pieces)
}
