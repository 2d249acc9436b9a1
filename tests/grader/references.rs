//! The reference solutions, run as a user would run them.

use std::fs;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use predicates::str::{contains, ends_with, is_empty, starts_with};
use tempfile::tempdir;

const BINARIES: [(&str, &str); 10] = [
    ("pacman", env!("CARGO_BIN_EXE_ref-pacman")),
    ("school", env!("CARGO_BIN_EXE_ref-school")),
    ("moneydrop", env!("CARGO_BIN_EXE_ref-moneydrop")),
    ("dice", env!("CARGO_BIN_EXE_ref-dice")),
    ("prince", env!("CARGO_BIN_EXE_ref-prince")),
    ("digits", env!("CARGO_BIN_EXE_ref-digits")),
    ("invigilators", env!("CARGO_BIN_EXE_ref-invigilators")),
    ("loan", env!("CARGO_BIN_EXE_ref-loan")),
    ("pi", env!("CARGO_BIN_EXE_ref-pi")),
    ("updown", env!("CARGO_BIN_EXE_ref-updown")),
];

/// An exercise, its input up to the first number, the rest, and how its output ends.
const DIALOGUES: [(&str, &str, &str, &str); 7] = [
    ("dice", "", "35\n2\n5\n6\n", "\nWinnings: 17.50\n"),
    (
        "digits",
        "",
        "5\n1234\n",
        "\nFive-digit number: 12534\nIt is both even and a multiple of 3.\n",
    ),
    ("pi", "", "0.05\n", "\nPi: 3.079201435678\nTerms added: 2\n"),
    (
        "prince",
        "p1\n",
        "400\n5\n0\n",
        "\nPlayer: p1\nScore: 500\nHigh Score\nSorry you lost, insert another coin\n",
    ),
    ("loan", "b1\n", "10\n4\n6\n\n", "\nLargest loan: b1\nFastest payer: b1\n"),
    ("updown", "", "7\n9\n7\nΟΧΙ\n", "\nPercentage won: 100.0000\n"),
    ("moneydrop", "", "1\nx\n2\nx\n3\nx\n", "1st question with an amount of: 50000.00\n"),
];

const HANDOUT_LEVEL: &str = "7\n.......\n.......\n..P....\n.......\n.......\n.......\n.......\n";

fn binary(name: &str) -> &'static str {
    BINARIES.iter().find(|(known, _)| *known == name).unwrap().1
}

/// Runs a reference in a fresh folder that holds `files`.
fn run(name: &str, args: &[&str], files: &[(&str, &str)], stdin: impl Into<Vec<u8>>) -> Assert {
    let folder = tempdir().unwrap();
    for (file, text) in files {
        fs::write(folder.path().join(file), text).unwrap();
    }
    Command::new(binary(name)).current_dir(&folder).args(args).write_stdin(stdin).assert()
}

fn answer(name: &str, stdin: impl Into<Vec<u8>>) -> Assert {
    run(name, &[], &[], stdin)
}

#[test]
fn every_exercise_has_a_binary() {
    assert!(references::names().eq(BINARIES.map(|(name, _)| name)));
}

#[test]
fn an_unknown_exercise_exits_with_2() {
    assert_eq!(references::run("chess", &[]), std::process::ExitCode::from(2));
}

#[test]
fn every_reference_has_help_and_refuses_stray_arguments() {
    for (name, _) in BINARIES {
        let usage = format!("Usage: ref-{name}");
        for flag in ["--help", "-h"] {
            run(name, &[flag], &[], "").success().stdout(starts_with(&usage));
        }
        run(name, &["--version"], &[], "").code(1).stderr(contains(&usage));
    }
}

#[test]
fn dialogues_end_in_their_results_with_unix_or_windows_text() {
    for (name, before, after, ending) in DIALOGUES {
        let unix = format!("{before}{after}");
        let windows = format!("\u{feff}{}", unix.replace('\n', " \r\n"));
        for input in [unix, windows] {
            answer(name, input).success().stdout(ends_with(ending)).stderr(is_empty());
        }
    }
}

#[test]
fn a_non_number_is_asked_for_again() {
    for (name, before, after, ending) in DIALOGUES {
        let input = format!("{before}abc\nNaN\ninf\n\n{after}");
        let refusals = contains("number. Try again.\n").count(4);
        answer(name, input).success().stdout(refusals).stdout(ends_with(ending));
    }
}

#[test]
fn unusable_input_is_an_error() {
    let endings: [(&[u8], &str); 3] =
        [(b"", "ended"), (b"\xff\n", "UTF-8"), (b"99999999999999999999\n", "too large")];
    for (name, before, _, _) in DIALOGUES {
        for (ending, message) in endings {
            answer(name, [before.as_bytes(), ending].concat()).code(1).stderr(contains(message));
        }
    }
}

#[test]
fn a_closed_stdout_is_an_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    // A process that another test is starting may briefly hold the reading end, so wait it out.
    while std::io::Write::write(&mut &writer, b"\n").is_ok() {}
    let output = std::process::Command::new(binary("dice")).stdout(writer).output().unwrap();
    Assert::new(output).code(1).stderr(contains("cannot write"));
}

#[test]
fn invigilators_needs_all_350_rooms() {
    let rooms = |count| "c1\nτέλος\n".repeat(count);
    let ending = "\nInvigilators needed: 1\nFewest candidates: 1\nTotal invigilators: 350\n";
    answer("invigilators", rooms(350)).success().stdout(ends_with(ending));
    answer("invigilators", rooms(349)).code(1).stderr(contains("ended"));
}

#[test]
fn pacman_plays_the_handouts_last_example() {
    run("pacman", &["level.txt", "RRDDLLUULLLL"], &[("level.txt", HANDOUT_LEVEL)], "")
        .success()
        .stdout(".......\n.......\n     P \n.. . ..\n..   ..\n.......\n.......\n");
}

#[test]
fn pacman_refuses_bad_levels_and_moves() {
    for (file, level, moves, message) in [
        ("other.txt", "1 P", "R", "level.txt"),
        ("level.txt", "big", "R", "size"),
        ("level.txt", "99999999999999999999 P", "R", "too large"),
        ("level.txt", "2 P..", "R", "found 3"),
        ("level.txt", "2 ....", "R", "no P"),
        ("level.txt", "2 P..P", "R", "more than one P"),
        ("level.txt", "2 P...", "Rr", "unknown move 'r'"),
    ] {
        run("pacman", &["level.txt", moves], &[(file, level)], "")
            .code(1)
            .stdout(is_empty())
            .stderr(contains(message));
    }
}

#[test]
fn school_reads_a_file_written_on_windows() {
    let text = "\u{feff}1 2\r\n6 1.12 21.5\r\n7 1.2 24\r\n2 0 3 0 4 0 5 0 6 0 7 0 8 0\r\n";
    run("school", &[], &[("school.txt", text)], "").success().stdout(
        "Total pupils: 2\nMean age: 6.5000\nLargest weight: 24.00\nSmallest height: 1.12\n",
    );
}

#[test]
fn school_refuses_bad_files() {
    for (file, text, message) in [
        ("other.txt", "", "school.txt"),
        ("school.txt", "1 1 9 1.3", "the file ends"),
        ("school.txt", "1 16", "0 to 15"),
        ("school.txt", "1 1 9 tall 30", "height"),
        ("school.txt", "1 0 2 0 3 0 4 0 5 0 6 0 7 0 8 0", "no pupils"),
    ] {
        run("school", &[], &[(file, text)], "").code(1).stderr(contains(message));
    }
}

#[test]
fn moneydrop_replaces_its_log_with_the_handouts_sample() {
    let folder = tempdir().unwrap();
    let log = folder.path().join("MoneyDrop.txt");
    fs::write(&log, "an earlier game\n").unwrap();
    let input = "2 swsta 2 swsta 1 x 2 swsta 1 x 1 swsta 3 swsta 1 x ".replace(' ', "\n");
    let rows = "1\t50000.00\n2\t25000.00\n3\t12500.00\n1\t50000.00\n2\t25000.00\n\
                1\t50000.00\n2\t50000.00\n3\t16666.67\n";
    let sentence = "The winner is the 3rd player, who reached to the 3rd question \
                    with an amount of: 16666.67\n";

    let mut moneydrop = Command::new(binary("moneydrop"));
    moneydrop
        .current_dir(&folder)
        .write_stdin(input)
        .assert()
        .success()
        .stdout(ends_with(sentence));
    assert_eq!(fs::read_to_string(log).unwrap(), format!("{rows}{sentence}"));
}

#[test]
fn moneydrop_reports_a_log_that_it_cannot_write() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("MoneyDrop.txt")).unwrap();
    let mut moneydrop = Command::new(binary("moneydrop"));
    moneydrop.current_dir(&folder).assert().code(1).stderr(contains("MoneyDrop.txt"));
}

#[test]
fn a_reference_gives_the_same_in_the_graders_process_as_in_its_own() {
    for name in references::names() {
        let (stdin, files) = references::generate(name, &[7, 3, 41, 2, 9, 5, 1, 8]).unwrap();
        let args =
            files.get("args.txt").map(|lines| String::from_utf8_lossy(lines)).unwrap_or_default();
        let (args, folder): (Vec<_>, _) =
            (args.lines().map(String::from).collect(), tempdir().unwrap());
        let inside = references::rehearse(name, &args, &stdin, &files).unwrap();
        assert_eq!(
            inside.typed_at.len(),
            stdin.split_inclusive(|&byte| byte == b'\n').count(),
            "{name}"
        );

        for (name, content) in &files {
            fs::write(folder.path().join(name), content).unwrap();
        }
        let mut command = Command::new(binary(name));
        command
            .current_dir(&folder)
            .args(args)
            .write_stdin(stdin)
            .assert()
            .success()
            .stdout(inside.printed);
        assert_eq!(
            folder.path().read_dir().unwrap().count(),
            files.len() + inside.written.len(),
            "{name}"
        );
        assert!(
            inside
                .written
                .iter()
                .all(|(name, content)| fs::read(folder.path().join(name)).unwrap() == *content)
        );
    }
}
