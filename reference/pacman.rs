//! Moves pacman around a square grid that wraps on both axes.

use std::ffi::OsStr;
use std::fmt::{self, Write};
use std::path::Path;

use crate::{Console, Draft, Error, Exercise, Result};

pub const EXERCISE: Exercise = Exercise {
    name: "pacman",
    operands: &["LEVEL_FILE", "MOVES"],
    help: "\
Plays MOVES on a level and prints the final grid. A cell that pacman leaves
becomes a space, and leaving by an edge enters by the opposite one.

LEVEL_FILE  A size N, then N x N cells: dots and one P. Anything else is skipped.
MOVES       The capitals U, D, L and R, such as RRD. May be empty.",
    run: |console, args| run(console, Path::new(&args[0]), &args[1]),
    generate,
};

const PACMAN: char = 'P';
const DOT: char = '.';
const EATEN: char = ' ';

/// A value, or what is wrong with its text.
type Parsed<T> = std::result::Result<T, String>;

#[derive(Clone, Copy)]
enum Move {
    Up,
    Down,
    Left,
    Right,
}

fn parse_moves(letters: &str) -> Parsed<Vec<Move>> {
    letters
        .chars()
        .map(|letter| match letter {
            'U' => Ok(Move::Up),
            'D' => Ok(Move::Down),
            'L' => Ok(Move::Left),
            'R' => Ok(Move::Right),
            _ => Err(format!("unknown move {letter:?}; the moves are U, D, L and R")),
        })
        .collect()
}

struct Level {
    size: usize,
    /// Row after row.
    cells: Vec<char>,
    /// Pacman's index in `cells`.
    position: usize,
}

impl Level {
    fn parse(text: &str) -> Parsed<Self> {
        let text = text.trim_start();
        let grid = text.trim_start_matches(|character: char| character.is_ascii_digit());
        let size: usize = match &text[..text.len() - grid.len()] {
            "" => return Err("the level must start with its size, a positive number".to_owned()),
            digits => digits.parse().map_err(|_| "the size is too large")?,
        };
        if size == 0 {
            return Err("the size must be at least 1".to_owned());
        }

        // The cells are counted, not allocated from the size, so an absurd size costs nothing.
        let cells: Vec<char> = grid.chars().filter(|cell| [DOT, PACMAN].contains(cell)).collect();
        if size.checked_mul(size) != Some(cells.len()) {
            return Err(format!("expected {size} x {size} cells, found {}", cells.len()));
        }

        let mut pacmen = (0..cells.len()).filter(|&index| cells[index] == PACMAN);
        match (pacmen.next(), pacmen.next()) {
            (Some(position), None) => Ok(Self { size, cells, position }),
            (None, _) => Err(format!("the level has no {PACMAN}")),
            (Some(_), Some(_)) => Err(format!("the level has more than one {PACMAN}")),
        }
    }

    fn step(&mut self, direction: Move) {
        let size = self.size;
        let (row, column) = (self.position / size, self.position % size);
        // One step back is `size - 1` steps forward, which never goes below zero.
        let (row, column) = match direction {
            Move::Up => (row + size - 1, column),
            Move::Down => (row + 1, column),
            Move::Left => (row, column + size - 1),
            Move::Right => (row, column + 1),
        };
        // Leave before arriving: on a grid of one cell, both happen in the same place.
        self.cells[self.position] = EATEN;
        self.position = (row % size) * size + column % size;
        self.cells[self.position] = PACMAN;
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.cells.chunks(self.size).enumerate() {
            if index > 0 {
                f.write_char('\n')?;
            }
            f.write_str(&String::from_iter(row))?;
        }
        Ok(())
    }
}

fn run(console: &mut Console, level_file: &Path, moves: &OsStr) -> Result<()> {
    let text = console.folder.read_text(level_file)?;
    let mut level = Level::parse(&text).map_err(|problem| Error::in_file(level_file, problem))?;
    for direction in parse_moves(&moves.to_string_lossy()).map_err(Error::Arguments)? {
        level.step(direction);
    }
    console.say(level)
}

fn generate(draft: &mut Draft) {
    let size = draft.pick(1..=150);
    let start = (draft.pick(1..=size), draft.pick(1..=size));
    let mut moves = String::new();
    while let step @ 1.. = draft.pick(0..=40) {
        moves.push(['R', 'U', 'L', 'D'][step as usize % 4]);
    }
    let mut level = format!("{size}\n");
    for row in 1..=size {
        level.extend((1..=size).map(|column| if (row, column) == start { PACMAN } else { DOT }));
        level.push('\n');
    }
    draft.files.insert("level.txt".to_owned(), level.into_bytes());
    draft.files.insert("args.txt".to_owned(), format!("level.txt\n{moves}\n").into_bytes());
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The final grid, with `|` between its rows.
    fn play(level: &str, moves: &str) -> String {
        let mut level = Level::parse(level).unwrap();
        for direction in parse_moves(moves).unwrap() {
            level.step(direction);
        }
        level.to_string().replace('\n', "|")
    }

    #[test]
    fn handout_examples() {
        let level = "7\n.......\n.......\n..P....\n.......\n.......\n.......\n.......\n";
        for (moves, grid) in [
            ("RRD", ".......|.......|..   ..|....P..|.......|.......|......."),
            ("RRDDLL", ".......|.......|..   ..|.... ..|..P  ..|.......|......."),
            ("RRDDLLUU", ".......|.......|..P  ..|.. . ..|..   ..|.......|......."),
            ("RRDDLLUULLLL", ".......|.......|     P |.. . ..|..   ..|.......|......."),
        ] {
            assert_eq!(play(level, moves), grid, "{moves}");
        }
    }

    #[test]
    fn every_edge_wraps() {
        assert_eq!(play("3 P.. ... ...", "U"), " ..|...|P..");
        assert_eq!(play("3 P.. ... ...", "L"), " .P|...|...");
        assert_eq!(play("3 ... ... ..P", "D"), "..P|...|.. ");
        assert_eq!(play("3 ... ... ..P", "R"), "...|...|P. ");
        assert_eq!(play("1P", "UDLR"), "P");
    }

    #[test]
    fn other_characters_are_skipped() {
        assert_eq!(play(" 2\r\n#.p 7.\r\nλP.", ""), "..|P.");
    }

    #[test]
    fn bad_levels_and_moves_are_refused() {
        let levels = ["", "P", "0", "-1 P", "2 P..", "2 P....", "2 ....", "2 P..P", "9999999999 P"];
        for level in levels {
            assert!(Level::parse(level).is_err(), "{level}");
        }
        for moves in ["r", "RRX", "R D"] {
            assert!(parse_moves(moves).is_err(), "{moves}");
        }
    }
}
