//! What the site takes and refuses, and which attempt counts.

use serde_json::Value;

use super::client::{Site, UPLOADS, form};
use super::{course, course_with, extend, in_hours};
use crate::packing::zip;
use crate::support::{HALF, SUM, WRONG, assert_holds};

fn another(source: &str, number: usize) -> String {
    format!("{source}// {number}\n")
}

#[test]
fn each_attempt_keeps_its_own_report_and_the_latest_counts() {
    let dir = course("");
    let site = Site::start(&dir);
    let student = site.client("1001");
    let ids = ["int main(void) { return x; }", SUM, HALF].map(|source| student.hand_in(source));
    let reports = ids.each_ref().map(|id| student.report(id));
    let status = |report: &Value| {
        (report["exercises"][0]["status"].as_str().unwrap().to_owned(), report["score"].as_f64())
    };
    let expected = [("compile_error", 0.0), ("passed", 10.0), ("failed", 5.0)];
    assert_eq!(
        reports.each_ref().map(status),
        expected.map(|(status, score)| (status.to_owned(), Some(score)))
    );
    assert_eq!(reports[2]["audience"], "student");

    let page = student.page("/assignments/sums");
    let rows: Vec<_> = page.split("<li><a href=\"/attempts/").skip(1).collect();
    assert!(
        rows[0].starts_with(&ids[2]) && rows[0].contains(">counts<") && rows[0].contains("5 / 10")
    );
    assert!(rows[1].contains("10 / 10") && !rows[1].contains(">counts<"));
    assert_holds(&student.page("/"), "You have handed in 3 times.");
    assert_holds(
        &student.page(&format!("/attempts/{}", ids[1])),
        &format!("<code>{}</code>", ids[1]),
    );
    assert_eq!(student.page(&format!("/attempts/{}/files/0", ids[1])), SUM);
    assert!(!site.client("1002").page("/assignments/sums").contains(&ids[0]));
}

#[test]
fn a_file_of_the_wrong_name_or_kind_is_explained_and_costs_no_attempt() {
    let dir = course("site = { attempts = 1 }");
    let site = Site::start(&dir);
    let (student, sum) = (site.client("1001"), SUM.as_bytes());
    type Files<'a> = &'a [(&'a str, &'a [u8])];
    let refused: [(Files, &str); 10] = [
        (&[("main.c", sum)], "main.c is not a file of this assignment, which asks for: sum.c"),
        (&[("sum.exe", b"MZ\0\0")], "sum.exe is not a file"),
        (&[("sum.pdf", b"%PDF-1.4")], "sum.pdf is not a file"),
        (&[("sum.c", b"\x7fELF\0\0\x01")], "sum.c is not plain text"),
        (&[("sum.c", b"{\\rtf1 int main}")], "sum.c is not plain text"),
        (&[("sum.c", &zip(&[("word/document.xml", b"<a/>")]))], "sum.c is not plain text"),
        (&[("sum.c", b" \r\n")], "sum.c is empty"),
        (&[("work.rar", b"Rar!\x1a\x07")], "RAR archive"),
        (&[("work.zip", &zip(&[("other.c", sum)]))], "None of these files"),
        (&[("sum.c", sum), ("sum.c", sum)], "Two files are named sum.c"),
    ];
    for (files, reason) in refused {
        student.upload(files).assert_refused(422, reason);
    }
    student.upload(&[]).assert_refused(400, "Choose a file");
    student.post(UPLOADS, Value::Null).assert_refused(400, "did not arrive whole");
    student.send("POST", "/api/assignments/none/attempts", form(&[])).expect(404);
    student
        .with("Accept-Language", "el-GR")
        .upload(&[("a.c", sum)])
        .assert_refused(422, "δεν χρεώθηκε προσπάθεια");

    let id = student.upload(&[("C:\\Users\\me\\Sum (1).c", sum), ("sum.exe", b"MZ\0\0")]).id();
    assert_eq!(student.report(&id)["score"], 10);
    // As after a double click.
    assert_eq!(student.upload(&[("Sum (1).c", sum), ("sum.exe", b"MZ\0\0")]).id(), id);
    student.upload(&[("sum.c", HALF.as_bytes())]).assert_refused(403, "used all your attempts (1)");
    assert_eq!(
        site.client("1002")
            .report(&site.client("1002").upload(&[("a.zip", &zip(&[("lab/sum.c", sum)]))]).id())["score"],
        10
    );
}

#[test]
fn exercises_may_come_one_at_a_time() {
    let dir = course_with("", "[[exercise]]\nname = 'five'\nfile = 'five_{id}.c'\npoints = 2");
    dir.write("sums/five/only.in", "").write("sums/five/only.out", "5");
    let site = Site::start(&dir);
    let student = site.client("1001");
    student
        .upload(&[("sum.c", SUM.as_bytes()), ("fvie.c", HALF.as_bytes())])
        .assert_refused(422, "sum.c, five_1001.c");
    student.graded(SUM);
    // Whatever id a name holds, the work is that of whoever is signed in.
    let second = student.report(&student.upload(&[("five_1002.c", HALF.as_bytes())]).id());
    assert_eq!((&second["score"], &second["max_score"]), (&2.into(), &2.into()));
    let page = student.page("/assignments/sums");
    assert!(
        ["12 / 12", "counts: five", "counts: sum"].iter().all(|text| page.contains(text)),
        "{page}"
    );
    assert!(!site.client("1002").page("/").contains(" / 12"));
}

#[test]
fn dates_and_extensions_decide_what_is_taken_and_what_it_costs() {
    let dir = course(&format!(
        "deadline = {{ due = '{}' }}\nsite = {{ opens = '{}' }}",
        in_hours(9),
        in_hours(2)
    ));
    let site = Site::start(&dir);
    let [first, second] = ["1001", "1002"].map(|id| site.client(id));
    first.upload(&[("sum.c", SUM.as_bytes())]).assert_refused(403, "opens on");
    assert!(!first.page("/assignments/sums").contains("sum.c"));

    let set_dates = |due, closes| {
        let keys = format!(
            "deadline = {{ due = '{}' }}\nsite = {{ closes = '{}' }}",
            in_hours(due),
            in_hours(closes)
        );
        dir.write("sums/assignment.toml", format!("{keys}\n{}", crate::support::SUM_MANIFEST));
    };
    set_dates(-5, 5);
    assert_holds(&first.page("/assignments/sums"), "loses 20%");
    let late = first.hand_in(SUM);
    assert_eq!(first.report(&late)["score"], 8);

    set_dates(-5, -2);
    second.upload(&[("sum.c", SUM.as_bytes())]).assert_refused(403, "closed on");
    // The three hours for late work follow the extension.
    extend(&dir, "1002", &in_hours(-1));
    assert_eq!(second.graded(SUM)["score"], 8);
    extend(&dir, "1001", &in_hours(1));
    assert_eq!(first.report(&late)["score"], 10);
    assert_holds(&first.page("/"), "Due, with your extension");
}

#[test]
fn mistakes_in_the_keys_are_named() {
    for (keys, problem) in [
        (
            "deadline = { due = '2030-03-15' }\nsite = { closes = '2030-03-14' }",
            "before the deadline",
        ),
        (
            "site = { opens = '2030-03-16', closes = '2030-03-15' }",
            "after the deadline or the closing time",
        ),
        ("site = { attempts = 0 }", "at least 1"),
        ("site = { closes = 'Friday' }", "write a local time"),
    ] {
        assert_holds(&course(keys).run("check -a sums", 2), problem);
    }
}

#[test]
fn size_and_rate_have_limits() {
    let dir = course("");
    let site = Site::start(&dir);
    let student = site.client("1001");
    let long = format!("{SUM}{}", " ".repeat(3 << 20));
    let deep = format!("{}sum.c", "a/".repeat(31));
    student.upload(&[("sum.c", &vec![b' '; 40 << 20])]).assert_refused(413, "larger than 8 MiB");
    student.upload(&[("sum.c", long.as_bytes())]).assert_refused(413, "more than 2 MiB of text");
    student
        .upload(&[("a.zip", &zip(&[("sum.c", long.as_bytes())]))])
        .assert_refused(413, "more than 2 MiB of text");
    student.upload(&[("a.zip", &zip(&[(&deep, SUM.as_bytes())]))]).assert_refused(413, "too deep");
    student.upload(&[("sum.c", SUM.as_bytes()); 101]).assert_refused(413, "at most 100 files");
    let statuses = Vec::from_iter((5..21).map(|_| student.upload(&[]).status));
    assert_eq!(statuses, [vec![400; 15], vec![429]].concat());
    assert_eq!(
        student.upload(&[("sum.c", SUM.as_bytes())]).expect(429).header("retry-after"),
        "60"
    );
    assert_eq!(site.client("1002").graded(SUM)["score"], 10);
}

#[test]
fn uploads_at_the_same_moment_cannot_pass_the_limit_on_attempts() {
    let dir = course("site = { attempts = 2 }");
    let site = Site::start(&dir);
    let student = site.client("1001");
    let mut statuses: Vec<_> = std::thread::scope(|threads| {
        let send = |number| {
            threads.spawn({
                let student = &student;
                move || student.upload(&[("sum.c", another(WRONG, number).as_bytes())]).status
            })
        };
        Vec::from_iter((0..6).map(send)).into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    statuses.sort();
    assert_eq!(statuses, [202, 202, 403, 403, 403, 403]);
}

#[test]
fn pasted_text_comes_back_with_a_refusal_and_stays_text() {
    let dir = course("site = { attempts = 1 }");
    let site = Site::start(&dir);
    let student = site.client("1001");
    let paste = |text: &str| {
        student.send(
            "POST",
            "/assignments/sums",
            form(&[("name", None, b"sum.c"), ("text", None, text.as_bytes())]),
        )
    };
    let marked_up = "#include <stdio.h>\r\nint main(void) { puts(\"</textarea><script>\"); }";
    let place = paste(marked_up).expect(303).header("location").to_owned();
    student.report(place.rsplit('/').next().unwrap());
    let refused = paste(&another(marked_up, 2)).expect(403).text;
    assert_holds(&refused, " 2\n</textarea>");
    for page in [
        refused,
        student.page(&place),
        site.client("ta1").page("/staff/sums/students/1001/report.html"),
    ] {
        assert!(page.contains("&lt;script&gt;") && !page.contains("<script>"));
    }
    let named = site
        .client("1002")
        .upload(&[("sum.c", SUM.as_bytes()), ("<img src=x>.html", b"<script>")])
        .id();
    assert!(!site.client("ta1").page(&format!("/attempts/{named}")).contains("<img"));
    assert_holds(
        site.client("ta1").get(&format!("/attempts/{named}/files/1")).header("content-disposition"),
        "attachment",
    );
}
