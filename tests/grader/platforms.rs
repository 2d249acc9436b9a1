//! What Open eClass, Moodle and Canvas really put in their downloads.

use crate::export::rows;
use crate::marking::{points, regrade, saved};
use crate::roster::DEADLINE;
use crate::support::{SUM, TestDir, assert_holds};

const ON_TIME: &str = "2026-03-10 10:00:00";
const LATE: &str = "2026-03-20 10:00:00";

/// A row of eClass's index. Each link is a path in the download, and the student's name for that
/// file.
fn row(id: &str, links: &[(&str, &str)], time: &str) -> String {
    let links: String =
        links.iter().map(|(path, name)| format!("<a href='{path}'>{name}</a><br>")).collect();
    format!(
        "<tr class=\"sep\"><td>Φοιτητής {id}</td><td>{id}</td><td>{links}</td><td>{time}</td><td></td></tr>"
    )
}

fn comment(text: &str) -> String {
    format!("<tr><td colspan='6'><b>Σχόλια: </b>{text}</td></tr>")
}

#[test]
fn eclass_gives_names_ids_and_teams_and_gets_real_usernames() {
    let rubric =
        "rubric = [{ name = 'Style', points = 4, items.a = { text = 'A.', points = -1 } }]";
    let dir = TestDir::with_sums(&format!("extra_files = ['*.h']\n{rubric}"));
    let files = [("A P1001 (u_1)/1.c", "sum.c"), ("A P1001 (u_1)/2.h", "add.h")];
    let index =
        row("Π1001", &files, ON_TIME) + &row("1002", &[("Omada 3 (u2).c", "mine.c")], ON_TIME);
    dir.write("class/work_7/index.html", index).write("class/work_7/Omada 3 (u2).c", SUM);
    dir.write(
        "class/work_7/A P1001 (u_1)/1.c",
        format!("#include \"add.h\"\n{}", SUM.replace("a + b", "ADD")),
    );
    dir.write("class/work_7/A P1001 (u_1)/2.h", "#define ADD (a + b)\n");
    assert_holds(
        &dir.output(&["-a", "sums", "class", "-o", "out"], 0),
        "1002 handed in for “Omada 3”",
    );
    assert_holds(
        &dir.output(&["export", "eclass", "-o", "out", "--force"], 0),
        "may stand for a `.` in these user names: u_1",
    );

    let users = "Επώνυμο;Όνομα;e-mail;Αριθμός Μητρώου;Όνομα χρήστη;Ομάδες χρηστών\nT;T;t@example.org;;teacher;-\n\
                 A;A;a@example.org;Π1001;u.1;-\nB;B;;1002;u2;Τμήμα 1, Ομάδα 3\nC;C;;1003;u3;Ομάδα 3\n";
    assert_holds(&regrade(dir.write("roster.csv", users)), "Row 2 of the roster, T T, has no id");
    saved(&dir, &["marked", "sum", "--student", "Π1001,1003"]);
    assert_eq!(["Π1001", "1002", "1003"].map(|id| points(&dir, id)), [[14.0, 0.0]; 3]);
    let printed = dir.output(&["export", "eclass", "-o", "out"], 0);
    assert!(printed.contains("above 10") && !printed.contains("Left out"), "{printed}");
    assert_eq!(rows(&dir, "out/export/eclass.xlsx"), ["u2|14|sum: 14/14", "u.1|14|sum: 14/14"]);
    dir.output(&["export", "mail", "-o", "out"], 0);
    assert_holds(&dir.read("out/export/mail/Π1001.eml"), "a@example.org");
}

#[test]
fn a_comment_in_eclass_alters_no_row_or_is_flagged() {
    let dir = TestDir::with_sums(DEADLINE);
    let own =
        |id: usize, time| row(&id.to_string(), &[(&format!("S {id} (u{id}).c"), "sum.c")], time);
    let forged = format!("</td></tr>{}{}<!-- <a x='", own(101, ON_TIME), own(103, LATE));
    let index = [
        own(101, LATE),
        comment(&forged),
        own(102, LATE),
        comment("a<b"),
        own(103, ON_TIME),
        own(104, LATE),
    ];
    dir.write("class/work_7/index.html", index.concat());
    for id in 101..=104 {
        dir.write(&format!("class/work_7/S {id} (u{id}).c"), SUM);
    }
    let printed = dir.output(&["-a", "sums", "class", "-o", "out"], 0);
    assert_eq!(["101", "102", "103", "104"].map(|id| points(&dir, id)[0]), [5.0, 5.0, 10.0, 5.0]);
    assert_holds(&printed, "Student 103: eClass's index.html has several rows");
}

#[test]
fn a_moodle_team_gets_its_own_mark_and_its_time_from_the_worksheet() {
    let dir = TestDir::with_sums(DEADLINE);
    dir.write("class/Team A_12_assignsubmission_file/sum.c", SUM)
        .write("class/Team B_13_assignsubmission_file/sum.c", "no");
    let member = |(number, team)| {
        format!(
            "Participant {number},S{number},-,Team {team},,10.00,Yes,\"Monday, 16 March 2026, 9:05 AM\",-\n"
        )
    };
    let headings = "Identifier,Full name,Status,Group,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Other\n";
    dir.write(
        "sheet.csv",
        headings.to_owned() + &(11..15).zip("ABAB".chars()).map(member).collect::<String>(),
    );
    let exported = || {
        dir.output(&["export", "moodle", "-o", "out", "--worksheet", "sheet.csv"], 0);
        Vec::from_iter(
            dir.read("out/export/moodle-worksheet.csv")
                .lines()
                .skip(1)
                .map(|row| row.split(',').nth(4).unwrap().to_owned()),
        )
    };
    assert_holds(
        &dir.output(&["-a", "sums", "class", "-o", "out"], 0),
        "the deadline cannot be applied",
    );
    assert_eq!(exported(), ["10.00", "0.00", "10.00", "0.00"]);
    assert!(
        !dir.output(&["-a", "sums", "class", "-o", "out", "--worksheet", "sheet.csv"], 0)
            .contains("warning")
    );
    saved(&dir, &["adjust", "13", "-2", "--reason", "Absent."]);
    assert_eq!(exported(), ["9.00", "0.00", "7.00", "0.00"]);
}

#[test]
fn one_roster_serves_every_assignment() {
    let dir = TestDir::with_sums("");
    dir.write("class/work_7/S 101 (u).c", SUM)
        .write("class/work_7/index.html", row("101", &[("S 101 (u).c", "")], LATE));
    assert_holds(
        &regrade(dir.write("roster.csv", "id,extension\n101,2026-03-21\n")),
        "has no deadline",
    );
    assert_holds(
        &regrade(dir.write("sums/assignment.toml", dir.read("sums/assignment.toml") + DEADLINE)),
        "names no assignment",
    );
    for (heading, score) in [("extension lab9", 5.0), ("Παράταση sums", 10.0)] {
        regrade(dir.write("roster.csv", format!("id,{heading}\n101,2026-03-21\n")));
        assert_eq!(points(&dir, "101"), [score, 0.0]);
    }
}

#[test]
fn canvas_names_and_dos_names_are_read() {
    let dir = TestDir::with_sums("");
    for name in ["team_alpha_102_9002", "1stgroup_103_9003", "team_1_104_9004", "a_2_LATE_105_9005"]
    {
        dir.write(&format!("class/{name}_sum.c"), SUM);
    }
    let mut archive = crate::packing::zip(&[("QQQQ/sum.c", SUM.as_bytes())]);
    while let Some(at) = archive.windows(4).position(|bytes| bytes == b"QQQQ") {
        archive[at..at + 4].copy_from_slice(b"\x80\xa9\xa1\x9e");
    }
    let results = dir.write("class/106.zip", archive).grade("sums");
    for id in 102..=106 {
        assert_eq!(results.status(&id.to_string(), "sum"), "passed");
    }
    assert_eq!(
        dir.json("out/students/106/report.json")["exercises"][0]["path"],
        "class/106.zip/Ασκη/sum.c"
    );
}

#[test]
fn a_worksheet_is_remembered_and_its_ids_are_read_as_a_rosters_are() {
    let dir = TestDir::with_sums(DEADLINE);
    let sheet = |id: &str| {
        let headings = "Identifier,Full name,ID number,Status,Grade,Maximum Grade,Changeable,Last modified (submission)";
        format!(
            "{headings}\nParticipant 31,A,\"{id}\",-,,10,Yes,\"Tuesday, 17 March 2026, 9:05 AM\"\n"
        )
    };
    dir.write("class/A_31_assignsubmission_file/sum.c", SUM).write("sheet.csv", sheet("1,001"));
    assert_holds(
        &dir.run("-a sums class -o out --worksheet sheet.csv", 2),
        "row 2: `1,001` is not an id",
    );
    assert_eq!(
        dir.write("sheet.csv", sheet("1001.0")).mark("class --worksheet sheet.csv"),
        "1001=5"
    );
    assert_eq!(dir.remove("sheet.csv").mark("class"), "1001=5");
    dir.run("export moodle -o out", 0);
    assert_eq!(dir.remark("--no-worksheet"), "31=10");
}

#[test]
fn each_section_keeps_its_own_worksheet_and_corrections_in_any_download() {
    let dir = TestDir::with_sums(DEADLINE);
    for (section, number, day) in [("a", 31, "Tuesday, 17"), ("b", 32, "Tuesday, 10")] {
        let headings = "Identifier,Full name,ID number,Status,Grade,Maximum Grade,Changeable,Last modified (submission)";
        let row =
            format!("Participant {number},S,10{number},-,,10,Yes,\"{day} March 2026, 9:05 AM\"");
        dir.write(&format!("{section}/S_{number}_assignsubmission_file/sum.c"), SUM);
        dir.write("sheet.csv", format!("{headings}\n{row}\n"))
            .mark(&format!("{section} --worksheet sheet.csv"));
    }
    assert_eq!(dir.marks(), "1031=5 1032=10");
    dir.write("fix.toml", "[[correct]]\npath = 'a/S_31_assignsubmission_file'\nignore = true");
    assert_eq!(dir.remark("--corrections fix.toml"), "1032=10");
    assert_eq!(dir.rename("a", "again").mark("again b"), "1032=10");
}

#[test]
fn moodles_worksheet_gives_extensions_and_drafts_and_keeps_a_tutors_comment() {
    let dir = TestDir::with_sums(DEADLINE);
    let [due, late, extended] =
        [15, 18, 20].map(|day| format!("Monday, {day} March 2026, 11:59 PM"));
    let mut sheet = "Identifier,Full name,ID number,Status,Group,Due date,Grade,Maximum Grade,Last modified (submission),Feedback comments\n".to_owned();
    for (number, status, group, own_due) in [
        (
            1,
            format!("Submitted for grading - Extension granted until: {extended} -  - "),
            "T1",
            &due,
        ),
        (2, "Submitted for grading -  - ".to_owned(), "T2", &extended),
        (3, "Draft (not submitted) -  - ".to_owned(), "Default group", &due),
    ] {
        sheet += &format!(
            "Participant {number},S{number},10{number},\"{status}\",{group},\"{own_due}\",,10.00,\"{late}\",See me\n"
        );
    }
    for folder in ["T1_3", "T2_1", "Default group"] {
        dir.write(&format!("class/{folder}_assignsubmission_file/sum.c"), SUM);
    }
    assert_holds(
        &dir.write("sheet.csv", sheet).run("-a sums class -o out --worksheet sheet.csv", 0),
        "103: in Moodle the work is a draft",
    );
    assert_eq!(dir.marks(), "101=10 102=10 103=5");
    dir.run("export moodle -o out", 0);
    dir.write("again.csv", dir.read("out/export/moodle-worksheet.csv"))
        .run("decide -o out adjust 103 +1 --reason '[ok]'", 0);
    dir.run("export moodle -o out --worksheet again.csv", 0);
    assert!(
        dir.read("out/export/moodle-worksheet.csv")
            .ends_with(",See me [grader: sum: 6/10; (ok)]\n")
    );
}

#[test]
fn canvas_renames_a_second_upload_and_its_anonymous_ids_are_not_exported() {
    let dir = TestDir::with_sums("extra_files = ['*.h']");
    let source =
        format!("#include \"add.h\"\n#include \"part-2.h\"\n{}", SUM.replace("a + b", "ADD"));
    for (name, text) in [
        ("sum-1.c", source.as_str()),
        ("add-1.h", "#define ADD a + B"),
        ("part-2.h", "#define B b"),
    ] {
        dir.write(&format!("class/anon_aB3xQ_90003_{name}"), text);
    }
    assert_eq!(dir.mark("class"), "anon_aB3xQ=10");
    assert_holds(&dir.run("export canvas -o out", 2), "anonymous download");
}

#[test]
fn an_extension_is_read_under_any_clear_heading() {
    let dir = TestDir::with_sums(DEADLINE);
    dir.write("class/user1/sum.c", SUM).mark("class --at 2026-03-18");
    for (heading, mark, is_pointed_out) in [
        ("Extension date", 10, false),
        ("Παράταση έως", 10, false),
        ("sums: new deadline", 10, false),
        ("extension sums2", 5, false),
        ("Extension (medical)", 5, true),
    ] {
        dir.write(
            "roster.csv",
            format!("identifier,github_username,{heading}\n101,user1,2026-03-20\n"),
        );
        let printed = dir.run("-a sums class -o out --roster roster.csv", 0);
        assert_eq!(
            (dir.marks(), printed.contains("is not used")),
            (format!("101={mark}"), is_pointed_out),
            "{heading}"
        );
    }
}

#[test]
fn a_worksheet_or_a_download_that_comes_alone_moves_no_penalty() {
    let dir = TestDir::with_sums(DEADLINE);
    let write_sheet = |days: [u8; 2]| {
        let row = |at: usize| {
            format!("Participant {at},S{at},10{at},-,,10.00,Yes,{} March 2026 10:00\n", days[at])
        };
        let headings = "Identifier,Full name,ID number,Status,Grade,Maximum Grade,Changeable,Last modified (submission)";
        dir.write("sheet.csv", format!("{headings}\n{}{}", row(0), row(1)));
    };
    dir.write("first/S0_0_assignsubmission_file/sum.c", SUM)
        .write("first/S1_1_assignsubmission_file/sum.c", SUM);
    write_sheet([10, 18]);
    assert_eq!(dir.mark("first --worksheet sheet.csv"), "100=10 101=5");
    write_sheet([19, 18]);
    assert_eq!(dir.remark("--worksheet sheet.csv"), "100=10 101=5");
    assert_eq!(
        dir.write("second/S1_1_assignsubmission_file/sum.c", format!("{SUM}\n")).mark("second"),
        "100=10 101=5"
    );
}
