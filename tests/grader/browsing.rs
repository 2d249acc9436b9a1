//! The pages in a browser.

use serde_json::json;

use crate::browser::{BACKSPACE, Browser, ENTER, TAB};
use crate::decisions::{Server, graded, with_two_questions};
use crate::support::{SUM, TestDir, assert_holds, program};

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_whole_round_by_keyboard() {
    let dir = with_two_questions();
    let (server, browser) = (Server::start(&dir), Browser::start());
    browser.open(&server.address);
    browser.wait_for("Open questions: 2");
    browser.press("y");
    browser.wait_for("Open questions: 1");
    browser.press("y");
    browser.wait_for("3 of 4 passed");

    browser.open(&server.page_of("4"));
    browser.press(&format!("o99{TAB}Too much{ENTER}"));
    browser.wait_for("the score must be from 0 to 10");
    browser.press(&format!("o{BACKSPACE}{TAB}A slip only{ENTER}"));
    browser.wait_for("Score set to 9 by staff: A slip only");

    let results = dir.grade("sums");
    assert_eq!((results.status("2", "sum"), &results.student("4")["score"]), ("passed", &9.into()));
    dir.grader(&["export", "xlsx", "--out", "out"]).assert().success();
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_class_page_sorts_and_searches() {
    let (dir, browser) = (graded(), Browser::start());
    browser.open(&format!("file://{}", dir.path("out/index.html").display()));
    browser.evaluate("[0, 1].map(() => document.querySelectorAll('#students th')[1].click())");
    assert!(browser.listed_ids().as_str().unwrap().starts_with("3,4,"));
    browser.press("/FAILED");
    assert_eq!(browser.listed_ids(), "4");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn filters_and_order_are_kept_over_a_visit_to_a_report() {
    let (dir, browser) = (graded(), Browser::start());
    dir.write("roster.csv", "id,group\n1,2\n2,1\n3,2\n4,2\n");
    dir.output(&["--assignment", "sums", "class", "--out", "out", "--roster", "roster.csv"], 0);
    browser.open(&format!("file://{}", dir.path("out/index.html").display()));
    browser.choose("group", "2");
    browser.evaluate("[0, 1].map(() => document.querySelectorAll('#students th')[1].click())");
    browser.wait_for("Shown: 3 of 4");
    let ways_back: [fn(&Browser); 2] = [Browser::go_back, |browser| browser.click("header a", 1)];
    for way_back in ways_back {
        browser.click("#students a", 1);
        browser.wait_for("Student 3");
        way_back(&browser);
        browser.wait_for("Shown: 3 of 4");
        assert_eq!(browser.listed_ids(), "3,4,1");
    }
    browser.choose("status", "0 review");
    assert_eq!(browser.listed_ids(), "1");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_key_looks_for_the_bug() {
    let dir = graded();
    let (server, browser) = (Server::start(&dir), Browser::start());
    browser.open(&server.page_of("4"));
    browser.press("jl");
    browser.wait_for("no test fails");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_greek_report_is_legible_on_a_phone() {
    let (dir, browser) = (TestDir::new(), Browser::start());
    let student = crate::support::project("submissions/1004").display().to_string();
    dir.output(&["--assignment", "lab4", &student, "--out", "out", "--lang", "el"], 0);
    browser.narrow_to(320);
    browser.open(&format!("file://{}", dir.path("out/students/1004/report.html").display()));
    let all = |selector, test| {
        browser.evaluate(&format!("[...document.querySelectorAll('{selector}')].map(it => {test})"))
    };
    let is_on_screen = "it.getBoundingClientRect().right <= innerWidth";
    assert_eq!(all(".overview .figure, .score", is_on_screen), json!([true, true, true]));
    assert_eq!(all(".overview > a", "it.offsetHeight < 30"), json!([true, true]));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_long_table_shows_its_first_rows_but_sorts_and_searches_all() {
    let (dir, browser) = (TestDir::with_sums(""), Browser::start());
    let ids: String = (1001..=1450).map(|id| format!("{id}\n")).collect();
    dir.write("class/1450/sum.c", SUM).write("roster.csv", format!("id\n{ids}"));
    dir.output(&["--assignment", "sums", "class", "--out", "out", "--roster", "roster.csv"], 0);
    browser.open(&format!("file://{}", dir.path("out/index.html").display()));
    let shown = || {
        let ids = browser.listed_ids().as_str().unwrap().to_owned();
        (ids.split(',').count(), ids.contains("1450"))
    };
    assert_eq!(shown(), (400, false));
    browser.press("/1450");
    assert_eq!(shown(), (1, true));
    browser.press(&BACKSPACE.repeat(4));
    browser.evaluate("[0, 1].map(() => document.querySelectorAll('#students th')[1].click())");
    assert_eq!(shown(), (400, true));
    browser.evaluate("document.querySelector('#all-rows button').click()");
    assert_eq!(shown(), (450, true));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_diff_is_one_column_on_a_phone() {
    let (dir, browser) = (TestDir::with_sums(""), Browser::start());
    dir.write("class/1/sum.c", crate::support::WRONG).grade("sums");
    browser.open(&format!("file://{}", dir.path("out/students/1/report.html").display()));
    let left =
        |side| format!("document.querySelector('.changed .{side}').getBoundingClientRect().left");
    let is_one_column = format!("{} == {}", left("expected"), left("actual"));
    assert_eq!(browser.evaluate(&is_one_column), false);
    browser.narrow_to(320);
    assert_eq!(browser.evaluate(&is_one_column), true);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn markup_stays_text_and_a_report_fits_a_phone() {
    let markup = "</td></script><img src=x onerror=alert(1)>`<img>`";
    let dir = TestDir::with_sums("");
    dir.write(
        "class/1/sum.c",
        program(&format!("puts(\"{markup}{}\"); /* {markup} */", "x".repeat(200))),
    );
    dir.write("roster.csv", format!("id,name\n1,{markup}\n"));
    dir.grader(&["--assignment", "sums", "class", "--out", "out", "--roster", "roster.csv"])
        .assert()
        .success();
    let (server, browser) = (Server::start(&dir), Browser::start());
    browser.narrow_to(360);
    for page in ["index.html", "students/1/report.html"] {
        browser.open(&server.address.replace("index.html", page));
        assert_holds(browser.evaluate("document.body.innerText").as_str().unwrap(), markup);
        assert_eq!(browser.evaluate("document.images.length"), 0);
        assert_eq!(
            browser.evaluate("document.documentElement.scrollWidth <= innerWidth"),
            true,
            "{page}"
        );
    }
}
