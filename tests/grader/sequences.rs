//! Marks depend on what was handed in and decided, and not on the commands that brought it in.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::packing::mailbox;
use crate::record::course;
use crate::support::{HALF, SUM, TestDir, WRONG};

const SOURCES: [(&str, u32); 3] = [(SUM, 100), (HALF, 50), (WRONG, 0)];
const STUDENTS: [&str; 3] = ["101", "102", "103"];
const DUE: u8 = 15;
/// The roster gives the first student until then.
const EXTENDED: u8 = 18;

#[derive(Clone, Copy, Debug)]
enum Route {
    /// Each mailbox has the same name.
    Mail,
    DatedFolder,
}

#[derive(Clone, Copy, Debug)]
struct HandIn {
    student: usize,
    source: usize,
    /// Of March. No two hand-ins have the same.
    day: u8,
    route: Route,
}

/// What staff do between hand-ins. None of it may change a mark.
#[derive(Clone, Copy, Debug)]
enum Aside {
    Regrade,
    RepeatFirstFolder,
    RenameExercise,
    MistypeFileName,
    TakeRosterOffAndOn,
    ChangeLanguage,
    DeleteCache,
    ExportReports,
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Grade(HandIn, Manner),
    GiveRoster,
    /// The second student's exercise gets 7, once there is such a student.
    Override,
    Aside(Aside),
}

#[derive(Clone, Copy, Debug)]
enum Manner {
    Plain,
    Add,
    InShards,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    use Aside::*;
    let route = prop::sample::select(&[Route::Mail, Route::DatedFolder][..]);
    let manner =
        prop::sample::select(&[Manner::Plain, Manner::Plain, Manner::Add, Manner::InShards][..]);
    let asides = vec![
        Regrade,
        RepeatFirstFolder,
        RenameExercise,
        MistypeFileName,
        TakeRosterOffAndOn,
        ChangeLanguage,
        DeleteCache,
        ExportReports,
    ];
    let days = Just(vec![11, 12, 13, 14, 16, 17, 19, 20]).prop_shuffle();
    let hand_ins = vec((0..STUDENTS.len(), 0..SOURCES.len(), route, manner), 3..=8);
    let all = (days, hand_ins, vec(prop::sample::select(asides), 3..=5)).prop_map(
        |(days, hand_ins, asides)| {
            let mut steps = vec![Step::GiveRoster, Step::Override];
            for (day, (student, source, route, manner)) in days.into_iter().zip(hand_ins) {
                steps.push(Step::Grade(HandIn { student, source, day, route }, manner));
            }
            steps.extend(asides.into_iter().map(Step::Aside));
            steps
        },
    );
    all.prop_shuffle()
}

/// The percentage of its points that work of this day keeps. Mail comes at noon, and folders in the
/// evening.
fn kept(hand_in: &HandIn) -> u32 {
    let due = if hand_in.student == 0 { EXTENDED } else { DUE };
    match hand_in.day.saturating_sub(due) {
        0 => 100,
        1 => 90,
        _ => 50,
    }
}

/// The rule of the manual, worked out with no grader: the latest counts, unless one that is less
/// late earns more.
fn expected_marks(steps: &[Step]) -> String {
    let mut hand_ins: Vec<_> = steps
        .iter()
        .filter_map(|step| if let Step::Grade(hand_in, _) = step { Some(*hand_in) } else { None })
        .collect();
    hand_ins.sort_by_key(|hand_in| hand_in.day);
    let mut marks = Vec::new();
    for (student, id) in STUDENTS.iter().enumerate() {
        let own = Vec::from_iter(hand_ins.iter().filter(|hand_in| hand_in.student == student));
        // The percentage kept, and the score, of each attempt that nothing has replaced.
        let mut standing = Vec::new();
        for hand_in in &own {
            // A file that is sent again keeps its first time.
            let first = own.iter().find(|other| other.source == hand_in.source).unwrap();
            let is_old_file_in_folder =
                matches!(hand_in.route, Route::DatedFolder) && first.day < hand_in.day;
            if !is_old_file_in_folder {
                standing.retain(|&(earlier, _)| earlier > kept(hand_in));
            }
            standing.push((kept(first), SOURCES[hand_in.source].1));
        }
        let earned = standing.into_iter().map(|(kept, score)| kept * score).max().unwrap_or(0);
        marks.push(format!("{id}={}", if student == 1 { 7.0 } else { f64::from(earned) / 1000.0 }));
    }
    marks.join(" ")
}

struct Staff {
    dir: TestDir,
    exercise: &'static str,
    has_roster: bool,
}

impl Staff {
    /// The class starts with a folder of the second student's, which has no time and no points.
    fn new() -> Self {
        let dir = course();
        dir.write("roster.csv", format!("id,extension\n101,2026-03-{EXTENDED}\n102,\n103,\n"));
        dir.write("first/102/sum.c", "int main(void) {}").mark("first");
        Self { dir, exercise: "sum", has_roster: false }
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Grade(hand_in, manner) => self.grade(hand_in, manner),
            Step::GiveRoster => {
                self.dir.remark("--roster roster.csv");
                self.has_roster = true;
            }
            Step::Override => {
                self.dir.run(
                    &format!(
                        "decide -o out override 102 7 --exercise {} --reason Oral",
                        self.exercise
                    ),
                    0,
                );
            }
            Step::Aside(aside) => {
                let before = self.dir.marks();
                self.do_aside(aside);
                assert_eq!(self.dir.remark(""), before, "{aside:?}");
            }
        }
    }

    fn grade(&self, HandIn { student, source, day, route }: HandIn, manner: Manner) {
        let (dir, id, source) = (&self.dir, STUDENTS[student], SOURCES[source].0);
        let input = match route {
            Route::Mail => {
                dir.write("inbox.mbox", mailbox(&[(id, id, day, source)]));
                "inbox.mbox".to_owned()
            }
            Route::DatedFolder => {
                dir.write(&format!("day{day}/{id}/sum.c"), source);
                format!("day{day} --at '2026-03-{day} 18:00'")
            }
        };
        match manner {
            Manner::Plain => dir.mark(&input),
            Manner::Add => dir.mark(&format!("{input} --add")),
            Manner::InShards => {
                dir.run(&format!("-a sums {input} --shard 1/2 -o one"), 0);
                dir.run(&format!("-a sums {input} --shard 2/2 -o two"), 0);
                dir.run("merge one two -o out", 0)
            }
        };
    }

    fn do_aside(&mut self, aside: Aside) {
        let dir = &self.dir;
        match aside {
            Aside::Regrade => {}
            Aside::RepeatFirstFolder => drop(dir.mark("first")),
            Aside::RenameExercise => {
                let (old, new) =
                    (self.exercise, if self.exercise == "sum" { "add" } else { "sum" });
                dir.edit(&format!("name = \"{old}\""), &format!("name = \"{new}\""));
                dir.rename(&format!("sums/{old}"), &format!("sums/{new}"));
                self.exercise = new;
            }
            Aside::MistypeFileName => {
                dir.edit("sum.c", "other.c").grader(&["regrade", "-o", "out"]).output().unwrap();
                dir.edit("other.c", "sum.c");
            }
            Aside::TakeRosterOffAndOn if self.has_roster => {
                dir.remark("--no-roster");
                dir.remark("--roster roster.csv");
            }
            Aside::TakeRosterOffAndOn => drop(dir.remark("--no-roster")),
            Aside::ChangeLanguage => drop(dir.remark("--lang el")),
            Aside::DeleteCache => drop(dir.remove("out/.grader")),
            Aside::ExportReports => drop(dir.run("export reports -o out --force", 0)),
        }
    }
}

fn marks_after(steps: &[Step]) -> String {
    let mut staff = Staff::new();
    for step in steps {
        staff.take(*step);
    }
    staff.dir.marks()
}

fn seeded() -> ProptestConfig {
    // Set PROPTEST_CASES for a longer search.
    let cases = std::env::var("PROPTEST_CASES").map_or(10, |cases| cases.parse().unwrap());
    let rng_seed = RngSeed::Fixed(1);
    ProptestConfig {
        rng_seed,
        cases,
        max_shrink_iters: 30,
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_order_of_commands_gives_the_marks_that_the_rules_give(steps in steps()) {
        prop_assert_eq!(marks_after(&steps), expected_marks(&steps));
    }

    /// Here the files have no times, so no rule can order them. The commands must not either.
    #[test]
    fn folders_give_the_same_marks_together_and_one_by_one_in_any_order(
        hand_ins in vec((0..STUDENTS.len(), 0..SOURCES.len()), 4),
        order in Just(vec![0, 1, 2, 3, 0, 2]).prop_shuffle(),
    ) {
        let (together, apart) = (course(), course());
        for dir in [&together, &apart] {
            for (number, &(student, source)) in hand_ins.iter().enumerate() {
                dir.write(&format!("in{number}/{}/sum.c", STUDENTS[student]), SOURCES[source].0);
            }
        }
        for number in order {
            apart.mark(&format!("in{number}"));
        }
        prop_assert_eq!(apart.marks(), together.mark("in0 in1 in2 in3"));
    }
}
