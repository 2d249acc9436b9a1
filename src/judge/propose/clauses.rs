//! Finds where one printed line holds several statements, which may each vary by itself.
//!
//! `printf("It is too heavy.")` with no line end is one, and so is each `%s` of `printf("%s, %s",
//! day, kind)`.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::lines::Screen;
use crate::judge::output::has_several_words;
use crate::model::{Piece, PieceKind, Site};

const CLAUSE_ENDS: &[u8] = b",;(";
/// In bytes. A shorter piece may part the items of a list.
const SHORTEST_CLAUSE: usize = 4;

/// Sets each screen's `seams`. `choosing` are the sites that print one of several strings of the
/// source.
pub fn find(screens: &mut [Screen], choosing: &HashSet<Site>) {
    let mut choices_in = HashMap::<u64, usize>::new();
    for site in choosing {
        *choices_in.entry(site.call).or_default() += 1;
    }
    let parting = parting_sites(screens);
    for screen in screens {
        let mut seams = BTreeSet::new();
        for [before, piece] in neighbours(screen) {
            if piece.starts_a_call(Some(before)) && starts_a_sentence(screen, before, piece) {
                seams.insert(piece.bytes.start);
            }
        }
        for piece in &screen.pieces {
            let is_between_choices =
                !choosing.contains(&piece.site) && choices_in.get(&piece.site.call) > Some(&1);
            if piece.kind == PieceKind::Wording
                && (is_between_choices || parting.contains(&piece.site))
            {
                let bytes = screen.bytes(piece).iter().zip(piece.bytes.clone());
                seams.extend(
                    bytes.filter(|(byte, _)| CLAUSE_ENDS.contains(byte)).map(|(_, at)| at + 1),
                );
            }
        }
        screen.seams = seams;
    }
}

/// Each two pieces that are printed one after the other, by calls that were watched.
fn neighbours(screen: &Screen) -> Vec<[&Piece; 2]> {
    let printing = screen.printing();
    printing
        .windows(2)
        .filter(|pair| pair[0].site != Site::default())
        .map(|pair| [pair[0], pair[1]])
        .collect()
}

/// The sites that print a comma or a bracket beside words that only some cases have.
fn parting_sites(screens: &[Screen]) -> HashSet<Site> {
    let mut cases = HashMap::<Site, usize>::new();
    for screen in screens {
        for site in screen.pieces.iter().map(|piece| piece.site).collect::<HashSet<_>>() {
            *cases.entry(site).or_default() += 1;
        }
    }
    let mut sites = HashSet::new();
    for screen in screens {
        for [before, piece] in neighbours(screen) {
            let (head, tail) = (screen.bytes(before), screen.bytes(piece));
            let is_occasional = piece.kind == PieceKind::Wording
                && [before, piece].iter().any(|each| cases[&each.site] < screens.len());
            if !is_occasional
                || !piece.starts_a_call(Some(before))
                || head.ends_with(b"\n")
                || tail.len() < SHORTEST_CLAUSE
            {
                continue;
            }
            if head.trim_ascii_end().last().is_some_and(|byte| CLAUSE_ENDS.contains(byte)) {
                sites.insert(before.site);
            } else if tail.trim_ascii_start().first().is_some_and(|byte| CLAUSE_ENDS.contains(byte))
            {
                sites.insert(piece.site);
            }
        }
    }
    sites
}

/// Whether the call before ended with a full stop, or with a word that this one's capital is glued
/// to.
fn starts_a_sentence(screen: &Screen, before: &Piece, piece: &Piece) -> bool {
    let (Some(head), Some(tail)) =
        (screen.text.get(..piece.bytes.start), screen.text.get(piece.bytes.clone()))
    else {
        return false;
    };
    let has_ended =
        before.kind == PieceKind::Wording && head.trim_end_matches(' ').ends_with(['.', '!']);
    let is_glued = piece.kind == PieceKind::Wording
        && head.ends_with(char::is_alphanumeric)
        && tail.starts_with(char::is_uppercase)
        && tail.trim().contains(' ');
    (has_ended || is_glued) && has_several_words(&head[screen.line_start(head.len())..])
}
