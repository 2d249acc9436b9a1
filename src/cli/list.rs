//! `grader list`: the assignments that can be named here.

use super::{Outcome, print_visible};
use crate::assignment::{self, Need};

pub fn run() -> Outcome {
    for wanted in assignment::in_reach() {
        let name = wanted.display();
        let Ok(found) = assignment::load(&wanted, Need::Inputs) else {
            print_visible(&format!("{name}: invalid; `grader check --assignment {name}` says why\n"));
            continue;
        };
        let mut text = format!("{name}: {}{}\n", found.title, if found.folder.is_none() { " (built in)" } else { "" });
        for exercise in &found.exercises {
            let (points, cases) = (exercise.points.to_string(), exercise.cases.len());
            text += &format!(
                "  {:<14} {:<34} {points:>4} points {cases:>4} cases\n",
                exercise.name,
                Vec::from_iter(exercise.files().cloned()).join(", ")
            );
        }
        print_visible(&text);
    }
    Ok(())
}
