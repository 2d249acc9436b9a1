//! `grader list`: the assignments that can be named here.

use std::path::Path;

use super::{Outcome, next, print_visible};
use crate::assignment::{self, Need};
use crate::terminal::say;

pub fn run() -> Outcome {
    for wanted in assignment::in_reach() {
        let name = wanted.display();
        let Ok(found) = assignment::load(&wanted, Need::Inputs) else {
            print_visible(&format!("{}\n", say!("list-invalid", name)));
            continue;
        };
        let title = if found.folder.is_none() {
            say!("list-built-in", title = found.title)
        } else {
            found.title
        };
        let mut text = format!("{name}: {title}\n");
        for exercise in &found.exercises {
            let files = Vec::from_iter(exercise.files().cloned()).join(", ");
            let size =
                say!("list-size", point_count = exercise.points, case_count = exercise.cases.len());
            text += &format!("  {:<14} {files:<34} {size}\n", exercise.name);
        }
        print_visible(&text);
    }
    next::grade(Path::new("NAME"));
    Ok(())
}
