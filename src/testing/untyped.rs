//! Tells numbers from texts among the values of a watched solution whose formats do not say which
//! they are.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use regex::bytes::Regex;

use crate::model::{Piece, PieceKind, Site};

static NUMBER: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"([-+]?[0-9]+(?:\.[0-9]+)?)").expect("a valid pattern"));
static QUOTED: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"["']([^"']+)["']"#).expect("a valid pattern"));

/// Gives each untyped value its kind, by all that its site prints. A whole list is taken apart into
/// its items.
pub fn find_kinds(watched: &mut [Vec<Piece>], screens: &[&[u8]]) {
    let mut sites = HashMap::<Site, (bool, Vec<&[u8]>)>::new();
    for (pieces, screen) in watched.iter().zip(screens) {
        for piece in pieces {
            if let PieceKind::Untyped { is_formatted } = piece.kind {
                sites
                    .entry(piece.site)
                    .or_insert((is_formatted, Vec::new()))
                    .1
                    .push(&screen[piece.bytes.clone()]);
            }
        }
    }
    let kinds: HashMap<Site, _> = sites
        .into_iter()
        .map(|(site, (is_formatted, texts))| (site, kind_of(&texts, is_formatted)))
        .collect();
    for (pieces, screen) in watched.iter_mut().zip(screens) {
        for piece in std::mem::take(pieces) {
            if !matches!(piece.kind, PieceKind::Untyped { .. }) {
                pieces.push(piece);
                continue;
            }
            match kinds[&piece.site] {
                (kind, Some(item)) => {
                    pieces.extend(items_in(&Piece { kind, ..piece }, item, screen))
                }
                (kind, None) => pieces.push(Piece { kind, ..piece }),
            }
        }
    }
}

/// With the pattern of an item, if the texts are lists.
fn kind_of(texts: &[&[u8]], is_formatted: bool) -> (PieceKind, Option<&'static Regex>) {
    if texts.iter().all(|text| *text == b"true" || *text == b"false") {
        return (PieceKind::Wording, None);
    }
    // Without a format that asks for them, zeros in front belong to a string of digits.
    let has_zeros = |text: &&[u8]| {
        NUMBER.find_iter(text).any(|it| matches!(it.as_bytes(), [b'0', b'0'..=b'9', ..]))
    };
    if texts.iter().all(|text| is_list_of(&NUMBER, text))
        && (is_formatted || !texts.iter().any(has_zeros))
    {
        let is_unrounded = !is_formatted && texts.iter().any(|text| text.contains(&b'.'));
        let is_single = |text: &&[u8]| {
            NUMBER.find(text).is_some_and(|number| number.as_bytes() == text.trim_ascii())
        };
        let kind = if is_unrounded { PieceKind::UnroundedNumber } else { PieceKind::Number };
        return (kind, (!texts.iter().all(is_single)).then_some(&NUMBER));
    }
    (PieceKind::Text, texts.iter().all(|text| is_list_of(&QUOTED, text)).then_some(&QUOTED))
}

/// Whether only brackets and separators stand around the items, and something between each two.
fn is_list_of(item: &Regex, text: &[u8]) -> bool {
    let gaps: Vec<&[u8]> = item.split(text).collect();
    let mut inner = gaps.iter().take(gaps.len().saturating_sub(1)).skip(1);
    inner.all(|gap| !gap.is_empty())
        && gaps.concat().iter().all(|byte| b" \t\n,;[]{}()".contains(byte))
}

/// The piece as items of its own kind and site, with wording between them.
fn items_in(piece: &Piece, item: &Regex, screen: &[u8]) -> Vec<Piece> {
    let (start, text) = (piece.bytes.start, &screen[piece.bytes.clone()]);
    let part = |kind, bytes: Range<usize>| Piece {
        kind,
        site: piece.site,
        bytes: start + bytes.start..start + bytes.end,
    };
    let (mut parts, mut copied) = (Vec::new(), 0);
    for found in item.captures_iter(text).filter_map(|found| found.get(1)) {
        parts.extend([
            part(PieceKind::Wording, copied..found.start()),
            part(piece.kind, found.range()),
        ]);
        copied = found.end();
    }
    parts.push(part(PieceKind::Wording, copied..text.len()));
    parts.retain(|part| !part.bytes.is_empty());
    parts
}
