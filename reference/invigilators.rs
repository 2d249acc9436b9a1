//! Staffs the rooms of an exam.

use crate::{Console, Draft, Exercise, Result};

pub const EXERCISE: Exercise = Exercise {
    name: "invigilators",
    operands: &[],
    help: "\
For each of 350 rooms, reads names, one a line, until the word τέλος, and prints
the invigilators needed: 1 for up to 12 candidates, 2 for up to 22, otherwise 3.

Ends with the fewest candidates in a room and the total of invigilators.",
    run: |console, _| run(console),
    generate,
};

const ROOMS: usize = 350;
const END_OF_ROOM: &str = "τέλος";

fn invigilators_for(candidates: usize) -> usize {
    match candidates {
        0..=12 => 1,
        13..=22 => 2,
        _ => 3,
    }
}

#[derive(Debug, PartialEq)]
struct Summary {
    fewest_candidates: usize,
    total_invigilators: usize,
}

fn summarise(rooms: &[usize]) -> Summary {
    Summary {
        fewest_candidates: rooms.iter().copied().min().unwrap_or(0),
        total_invigilators: rooms.iter().copied().map(invigilators_for).sum(),
    }
}

fn count_candidates(console: &mut Console) -> Result<usize> {
    let mut candidates = 0;
    loop {
        match console.read_line()?.as_str() {
            END_OF_ROOM => return Ok(candidates),
            "" => console.refuse(format_args!("Type a name or {END_OF_ROOM}."))?,
            _ => candidates += 1,
        }
    }
}

fn run(console: &mut Console) -> Result<()> {
    console.say(format_args!("Type one name a line, and {END_OF_ROOM} to close each room."))?;
    let mut rooms = Vec::with_capacity(ROOMS);
    for room in 1..=ROOMS {
        console.say(format_args!("Names in room {room}?"))?;
        let candidates = count_candidates(console)?;
        console.say(format_args!("Invigilators needed: {}", invigilators_for(candidates)))?;
        rooms.push(candidates);
    }
    let summary = summarise(&rooms);
    console.say(format_args!("Fewest candidates: {}", summary.fewest_candidates))?;
    console.say(format_args!("Total invigilators: {}", summary.total_invigilators))
}

fn generate(draft: &mut Draft) {
    // Most rooms are alike, which keeps the input short and lets the fewest be more than none.
    let mut rooms = [draft.one_of(&[0, 0, 1, 0, 0, 2]); ROOMS];
    while let candidates @ 1.. = draft.pick(0..=26) {
        let place = draft.pick(0..=ROOMS as i32 - 1) as usize;
        rooms[draft.one_of(&[place, ROOMS - 1 - place])] = candidates as usize - 1;
    }
    for candidates in rooms {
        for seat in 0..candidates {
            draft.line(Draft::nth_name(seat));
        }
        draft.line(END_OF_ROOM);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_sides_of_each_step() {
        assert_eq!([0, 12, 13, 22, 23, 500].map(invigilators_for), [1, 1, 2, 2, 3, 3]);
    }

    #[test]
    fn the_summary_covers_every_room() {
        let expected = Summary { fewest_candidates: 4, total_invigilators: 6 };
        assert_eq!(summarise(&[23, 13, 4]), expected);
    }

    #[test]
    fn only_the_exact_word_closes_a_room() {
        let (mut input, mut output) = ("τελος\nΤέλος\n\nτέλοσ\nτέλος\nx\n".as_bytes(), Vec::new());
        let mut console = Console::new(&mut input, &mut output, false);
        assert_eq!(count_candidates(&mut console).unwrap(), 3);
    }
}
