//! Watches a solution's output and input calls as it runs. They are marked on the screen by
//! `src/build/runtime/watch.c`, or by the edits of a language's `mark_calls`.

use std::sync::LazyLock;

use anyhow::Result;
use rayon::prelude::*;
use regex::bytes::Regex;

use super::runner::Runner;
use super::solution::Solution;
use super::untyped::find_kinds;
use crate::build::Variant;
use crate::language::Feature;
use crate::model::{Case, Exercise, Limits, MIB, Piece, PieceKind, Site};
use crate::run::run_case;

/// A mark is longer than a character that is printed by itself.
const OUTPUT_LIMIT: u64 = 64 * MIB;

/// The pieces of each case's expected screen. `None` if the reference cannot be watched: it is in
/// another language, prints by other calls, or behaves differently with the marks.
pub fn watch(runner: &Runner, exercise: &Exercise) -> Result<Option<Vec<Vec<Piece>>>> {
    let solution = Solution::of_reference(exercise)?;
    let Some(solution) = solution.filter(|it| it.language.supports(Feature::Watching)) else {
        return Ok(None);
    };
    let (main, variant) =
        (&solution.sources[0], Variant { is_watched: true, ..Variant::default() });
    for edits in solution.language.mark_calls(main) {
        let marked: Vec<_> = solution.sources.iter().map(|source| source.edited(&edits)).collect();
        let Some(program) = solution.build(runner, exercise, &marked, variant)? else { continue };
        let watch_case = |case: &Case| {
            let limits = Limits { output: OUTPUT_LIMIT, ..exercise.limits_for(case).relaxed() };
            let transcript = run_case(&runner.sandbox, &program, &[], exercise, case, limits)?;
            Ok(pieces(&transcript.stdout, &case.expected.stdout))
        };
        let watched: Option<Vec<_>> =
            exercise.cases.par_iter().map(watch_case).collect::<Result<_>>()?;
        if let Some(mut watched) = watched {
            let screens: Vec<&[u8]> =
                exercise.cases.iter().map(|case| &case.expected.stdout[..]).collect();
            find_kinds(&mut watched, &screens);
            // A usage message may name the program by `argv[0]`, which is no answer.
            for (pieces, screen) in watched.iter_mut().zip(screens) {
                for piece in pieces
                    .iter_mut()
                    .filter(|piece| screen[piece.bytes.clone()] == *program.name().as_bytes())
                {
                    piece.kind = PieceKind::Wording;
                }
            }
            return Ok(Some(watched));
        }
    }
    Ok(None)
}

/// `None` unless the marked pieces are all of `screen`.
fn pieces(marked: &[u8], screen: &[u8]) -> Option<Vec<Piece>> {
    static MARK: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?-u)\x1e(?:([CR])([0-9a-f]+);|([WNUTVFSIE]))").expect("a valid pattern")
    });
    let (mut pieces, mut printed) = (Vec::new(), Vec::<u8>::new());
    // The calls that have begun, each with its latest piece. One prints the text that another has
    // made.
    let mut calls = Vec::<(Site, PieceKind)>::new();
    for (mark, text) in MARK.captures_iter(marked).zip(MARK.split(marked).skip(1)) {
        let call = mark
            .get(2)
            .and_then(|call| u64::from_str_radix(str::from_utf8(call.as_bytes()).ok()?, 16).ok());
        let letter = mark.get(1).or(mark.get(3))?.as_bytes()[0];
        match letter {
            b'R' => {
                let site = Site { call: call?, part: 0 };
                pieces.push(Piece {
                    kind: PieceKind::Read,
                    site,
                    bytes: printed.len()..printed.len(),
                });
                continue;
            }
            b'C' => calls.push((Site { call: call?, part: 0 }, PieceKind::Wording)),
            b'E' => drop(calls.pop()),
            // A separator, and the next item of the same list.
            b'S' | b'I' => {}
            _ => {
                let (site, kind) = calls.last_mut()?;
                (site.part, *kind) = (site.part + 1, kind_of(letter));
            }
        }
        if text.is_empty() {
            continue;
        }
        let Some(&(site, kind)) = calls.last() else { continue };
        let is_between_values =
            letter == b'S' || (letter == b'E' && !text.iter().any(u8::is_ascii_alphanumeric));
        let kind = if is_between_values { PieceKind::Wording } else { kind };
        pieces.push(Piece { kind, site, bytes: printed.len()..printed.len() + text.len() });
        printed.extend(text);
    }
    (printed == screen).then_some(pieces)
}

fn kind_of(letter: u8) -> PieceKind {
    match letter {
        b'N' => PieceKind::Number,
        b'U' => PieceKind::UnroundedNumber,
        b'T' => PieceKind::Text,
        b'V' => PieceKind::Untyped { is_formatted: false },
        b'F' => PieceKind::Untyped { is_formatted: true },
        _ => PieceKind::Wording,
    }
}
