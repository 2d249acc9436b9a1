//! Statistics about the pupils of a small school.

use std::ops::RangeInclusive;
use std::path::Path;
use std::str::{FromStr, SplitWhitespace};

use crate::{Console, Draft, Error, Exercise, Result};

pub const EXERCISE: Exercise = Exercise {
    name: "school",
    operands: &[],
    help: "\
Reads school.txt from the working directory, and prints the number of pupils,
their mean age, the largest weight and the smallest height.

The file holds 8 classes, with any whitespace between values. A class is its
number, its pupil count (0 to 15), then each pupil's age (a whole number),
height in metres and weight in kg.",
    run: |console, _| run(console),
    generate,
};

const DATA_FILE: &str = "school.txt";
const CLASSES: u32 = 8;
const CLASS_SIZES: RangeInclusive<u32> = 0..=15;

/// A value, or what is wrong with the file.
type Parsed<T> = std::result::Result<T, String>;

struct Pupil {
    age: u32,
    height: f64,
    weight: f64,
}

struct Class {
    pupils: Vec<Pupil>,
}

struct Statistics {
    pupils: u32,
    mean_age: f64,
    largest_weight: f64,
    smallest_height: f64,
}

/// `None` for a school without pupils.
fn statistics(classes: &[Class]) -> Option<Statistics> {
    let everyone = || classes.iter().flat_map(|class| &class.pupils);
    let pupils: u32 = everyone().map(|_| 1).sum();
    Some(Statistics {
        pupils,
        largest_weight: everyone().map(|pupil| pupil.weight).reduce(f64::max)?,
        smallest_height: everyone().map(|pupil| pupil.height).reduce(f64::min)?,
        mean_age: everyone().map(|pupil| f64::from(pupil.age)).sum::<f64>() / f64::from(pupils),
    })
}

/// The values of the file that are still unread.
struct Values<'a>(SplitWhitespace<'a>);

impl Values<'_> {
    fn next<T: FromStr>(&mut self, what: &str, is_valid: impl Fn(&T) -> bool) -> Parsed<T> {
        let word = self.0.next().ok_or_else(|| format!("expected {what}, but the file ends"))?;
        word.parse().ok().filter(is_valid).ok_or_else(|| format!("expected {what}, found {word:?}"))
    }

    fn pupil(&mut self) -> Parsed<Pupil> {
        let is_measurement = |value: &f64| value.is_finite() && *value > 0.0;
        Ok(Pupil {
            age: self.next("an age in whole years", |_| true)?,
            height: self.next("a positive height", is_measurement)?,
            weight: self.next("a positive weight", is_measurement)?,
        })
    }

    fn class(&mut self) -> Parsed<Class> {
        // No result depends on the class's number, so it is only checked.
        self.next::<u32>("a class number", |_| true)?;
        let size = self.next("a pupil count from 0 to 15", |size| CLASS_SIZES.contains(size))?;
        let pupils = (1..=size)
            .map(|place| self.pupil().map_err(|problem| format!("pupil {place}: {problem}")))
            .collect::<Parsed<_>>()?;
        Ok(Class { pupils })
    }
}

fn parse(text: &str) -> Parsed<Vec<Class>> {
    let mut values = Values(text.split_whitespace());
    let classes = (1..=CLASSES)
        .map(|place| values.class().map_err(|problem| format!("class {place}: {problem}")))
        .collect::<Parsed<_>>()?;
    // Leftovers usually mean a wrong pupil count, which would silently skew the results.
    match values.0.next() {
        Some(word) => Err(format!("found {word:?} after the last of the {CLASSES} classes")),
        None => Ok(classes),
    }
}

fn run(console: &mut Console) -> Result<()> {
    let text = console.folder.read_text(Path::new(DATA_FILE))?;
    let classes = parse(&text).map_err(|problem| Error::in_file(DATA_FILE, problem))?;
    let school = statistics(&classes)
        .ok_or_else(|| Error::in_file(DATA_FILE, "the school has no pupils"))?;
    console.say(format_args!("Total pupils: {}", school.pupils))?;
    console.say(format_args!("Mean age: {:.4}", school.mean_age))?;
    console.say(format_args!("Largest weight: {:.2}", school.largest_weight))?;
    console.say(format_args!("Smallest height: {:.2}", school.smallest_height))
}

fn generate(draft: &mut Draft) {
    let (mut text, mut total) = (String::new(), 0);
    for class in 1..=CLASSES {
        let pupils = draft.pick(i32::from(class == CLASSES && total == 0)..=15);
        total += pupils;
        text += &format!("{class} {pupils}\n");
        for _ in 0..pupils {
            let (age, centimetres, hectograms) =
                (draft.pick(6..=18), draft.pick(111..=195), draft.pick(213..=950));
            text += &format!(
                "{age} {:.2} {:.1}\n",
                f64::from(centimetres) / 100.0,
                f64::from(hectograms) / 10.0
            );
        }
    }
    draft.files.insert(DATA_FILE.to_owned(), text.into_bytes());
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A school whose first six classes are empty.
    fn ending_in(classes: &str) -> Parsed<Vec<Class>> {
        parse(&format!("1 0 2 0\t3 0\r\n4 0\n\n5 0 6 0 {classes}"))
    }

    #[test]
    fn the_mean_is_over_pupils_and_not_over_classes() {
        let classes = ending_in("7 1 6 1.12 21.5  8 2 11 1.5 44.3 12 1.48 40").unwrap();
        let Statistics { pupils, mean_age, largest_weight, smallest_height } =
            statistics(&classes).unwrap();
        assert_eq!(
            format!("{pupils} {mean_age:.4} {largest_weight} {smallest_height}"),
            "3 9.6667 44.3 1.12"
        );
    }

    #[test]
    fn an_empty_school_has_no_statistics() {
        assert!(statistics(&ending_in("7 0 8 0").unwrap()).is_none());
    }

    #[test]
    fn a_bad_file_is_refused_with_the_place_of_the_problem() {
        for (classes, problem) in [
            ("7 0", "class 8: expected a class number, but the file ends"),
            ("7 16", "class 7: expected a pupil count from 0 to 15, found \"16\""),
            ("7 1 9.5", "class 7: pupil 1: expected an age in whole years, found \"9.5\""),
            ("7 1 9 NaN", "class 7: pupil 1: expected a positive height, found \"NaN\""),
            ("7 1 9 1.3 -2", "class 7: pupil 1: expected a positive weight, found \"-2\""),
            ("7 0 8 0 9", "found \"9\" after the last of the 8 classes"),
        ] {
            assert_eq!(ending_in(classes).err().as_deref(), Some(problem));
        }
    }
}
