//! A small exercise for every kind of fact, whose answer follows from one typed number.

use super::{choice, named, pattern, value, words};
use crate::model::{Fact, FactKind, Shape};

const NAMES: [&str; 7] = ["Orvuz", "Kelpa", "Trinbo", "Yaxel", "Dombri", "Vexu", "Plonar"];

pub struct Kind {
    pub fact: fn() -> Fact,
    /// What the reference prints.
    pub reference: fn(u32) -> String,
    /// The same answer in a student's words, which the dictionary does not know.
    pub student: fn(u32) -> String,
}

fn joined(count: u32, separator: &str, item: impl Fn(u32) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(separator)
}

fn name(n: u32) -> String {
    NAMES[n as usize % NAMES.len()].to_owned()
}

fn code(n: u32) -> String {
    let letters: String = (n * 7919 + 1000)
        .to_string()
        .bytes()
        .map(|digit| char::from(digit - b'0' + b'p'))
        .collect();
    format!("Q{letters} {}", letters.to_uppercase())
}

fn stairs(n: u32) -> String {
    joined(n % 7 + 2, "\n", |row| "*".repeat(row as usize + 1))
}

fn either(n: u32, even: &str, odd: &str) -> String {
    if n.is_multiple_of(2) { even } else { odd }.to_owned()
}

pub const KINDS: [Kind; 15] = [
    Kind {
        fact: || value("cost", Shape::Number, "Cost: {}"),
        reference: |n| format!("Cost: {}.25", n * 3 + 1000),
        student: |n| format!("zorp {}.250 quux", n * 3 + 1000),
    },
    Kind {
        fact: || value("winner", Shape::Text, "Winner: {}"),
        reference: |n| format!("Winner: {}", name(n)),
        student: |n| format!("zorp {} quux", name(n).to_uppercase()),
    },
    Kind {
        fact: || value("code", Shape::ExactText, "Code: {}"),
        reference: |n| format!("Code: {}", code(n)),
        student: |n| format!("zorp \"{}\"!", code(n)),
    },
    Kind {
        fact: || value("hex", Shape::Digits, "Hex: {}"),
        reference: |n| format!("Hex: {:X}", n * 977 + 0xA000),
        student: |n| format!("zorp 0x{:x}", n * 977 + 0xA000),
    },
    Kind {
        fact: || value("terms", Shape::List, "Terms: {}"),
        reference: |n| {
            format!("Terms: {}", joined(n % 4 + 2, " ", |at| (n * (at + 2) + 1000).to_string()))
        },
        student: |n| {
            joined(n % 4 + 2, "\n", |at| format!("zorp {}: {}", at + 1, n * (at + 2) + 1000))
        },
    },
    Kind {
        fact: || words("team", Shape::List, "Team: {}"),
        reference: |n| format!("Team: {}", joined(n % 3 + 2, " ", |at| name(n + at))),
        student: |n| format!("zorp [{}]", joined(n % 3 + 2, ", ", |at| name(n + at))),
    },
    Kind {
        fact: || value("grid", Shape::Matrix, "{}"),
        reference: |n| {
            format!(
                "\n{}",
                joined(2, "\n", |row| joined(n % 3 + 2, " ", |at| (n * 9 + row * 5 + at + 1000)
                    .to_string()))
            )
        },
        student: |n| {
            joined(2, "\n", |row| {
                format!(
                    "| {} |",
                    joined(n % 3 + 2, "\t", |at| (n * 9 + row * 5 + at + 1000).to_string())
                )
            })
        },
    },
    Kind {
        fact: || value("squares", Shape::Table, "{} squared is {}"),
        reference: |n| {
            joined(n % 3 + 2, "\n", |at| {
                format!("{} squared is {}", n + at + 1000, (n + at + 1000).pow(2))
            })
        },
        student: |n| {
            joined(n % 3 + 2, "\n", |at| format!("{} -> {}", n + at + 1000, (n + at + 1000).pow(2)))
        },
    },
    Kind {
        fact: || words("pay", Shape::Table, "{} earns {}"),
        reference: |n| {
            joined(n % 3 + 2, "\n", |at| format!("{} earns {}", name(n + at), n * (at + 2) + 1000))
        },
        student: |n| {
            joined(n % 3 + 2, "\n", |at| format!("{} zorp {}", n * (at + 2) + 1000, name(n + at)))
        },
    },
    Kind {
        fact: || value("votes", Shape::Pairs, "{} has {}"),
        reference: |n| joined(3, "\n", |at| format!("{} has {}", name(at), (n + 1000) * at)),
        student: |n| joined(2, " ", |at| format!("{}={}", name(at + 1), (n + 1000) * (at + 1))),
    },
    Kind {
        fact: || value("chart", Shape::Histogram, "Bin {}: {}"),
        reference: |n| {
            joined(3, "\n", |at| {
                format!("Bin {}: {}", at + 1001, "*".repeat(((n + at) % 7 + 1) as usize))
            })
        },
        student: |n| {
            joined(3, "\n", |at| {
                format!("{} | {}", at + 1001, "# ".repeat(((n + at) % 7 + 1) as usize))
            })
        },
    },
    Kind {
        fact: || named("figure", FactKind::Figure("*".to_owned())),
        reference: |n| format!("\n{}", stairs(n)),
        student: |n| format!("zorp:\n{}  ", stairs(n)),
    },
    Kind {
        fact: || choice(&[("first", "Player 1 wins"), ("second", "Player 2 wins")]),
        reference: |n| either(n, "Player 1 wins", "Player 2 wins"),
        student: |n| either(n, "zorp zorpit", "quux quuxit"),
    },
    Kind {
        fact: || named("bonus", FactKind::Message(pattern("A bonus is due", None))),
        reference: |n| either(n, "A bonus is due", ""),
        student: |n| either(n, "zorp zorpit", ""),
    },
    Kind {
        fact: || named("record", FactKind::Phrase(pattern("New record", None))),
        reference: |n| either(n, "New record", ""),
        student: |n| either(n, "zorp: NEW RECORD!", ""),
    },
];
