//! The site's pages in a browser.

use serde_json::json;

use super::client::Site;
use super::with_commands::hold_results;
use super::{course, course_with_secrets, in_hours};
use crate::browser::{Browser, ENTER, TAB};
use crate::support::{HALF, SUM, WRONG};

/// Presses Tab until the focus is on such an element.
fn tab_to(browser: &Browser, selector: &str) {
    let is_reached = (0..40).any(|_| {
        browser.press(&TAB.to_string());
        browser.evaluate(&format!("document.activeElement.matches({})", json!(selector))) == true
    });
    assert!(is_reached, "the keyboard does not reach {selector}");
}

fn press_on(browser: &Browser, selector: &str) {
    tab_to(browser, selector);
    browser.press(&ENTER.to_string());
}

fn drop_file(browser: &Browser, name: &str, text: &str) {
    browser.evaluate(&format!(
        "(files => (files.items.add(new File([{}], {})), document.body.dispatchEvent(new DragEvent('drop', \
         {{ dataTransfer: files, bubbles: true, cancelable: true }}))))(new DataTransfer())",
        json!(text),
        json!(name),
    ));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_student_mends_a_program_and_a_ta_marks_and_releases_it() {
    let dir = course_with_secrets("site = { attempts = 3 }");
    let (site, browser) = (Site::start(&dir), Browser::start());
    browser.open(&site.link("1001"));
    browser.wait_for("You have handed in nothing");
    assert_eq!(browser.evaluate("location.pathname"), "/");
    press_on(&browser, ".card a");
    browser.wait_for("Drop your files here");

    drop_file(&browser, "main.c", SUM);
    browser.press(&ENTER.to_string());
    browser.wait_for("main.c is not a file of this assignment");
    assert_eq!(browser.evaluate("document.activeElement.id"), "refusal");
    drop_file(&browser, "sum.c", &SUM.replace("return 0;", "return 0"));
    browser.press(&ENTER.to_string());
    browser.wait_for("sum.c does not compile");

    press_on(&browser, "#receipt .button");
    browser.wait_for("Attempts left\n2");
    press_on(&browser, "#paste summary");
    tab_to(&browser, "textarea");
    browser.press(&SUM.replace('\n', &ENTER.to_string()));
    press_on(&browser, "#paste button");
    browser.wait_for("1 of 1 visible tests passed");
    browser.wait_for("5 / 14");
    press_on(&browser, ".bar button");
    browser.wait_for("Open your personal link");

    browser.open(&site.link("ta1"));
    browser.wait_for("1 / 3");
    press_on(&browser, ".card a");
    browser.wait_for("Students to mark\n1");
    press_on(&browser, "#marking .button");
    browser.wait_for("1 of 3 left");
    for (keys, shown) in [
        ("g".to_owned(), "Student 1001"),
        ("1".to_owned(), "Rubric, -1: Names say nothing."),
        (format!("cGood work.{ENTER}"), "From staff: Good work. TA one"),
        ("d".to_owned(), "Student 1001 now has 13 / 14."),
    ] {
        browser.press(&keys);
        browser.wait_for(shown);
    }
    assert!(!site.client("1001").page("/assignments/sums").contains("Good work."));
    browser.click(".bar a[href^='/assignments']", 1);
    browser.wait_for("Students to mark\n0");
    press_on(&browser, "#release button");
    browser.wait_for("released TA one");

    browser.open(&site.link("1001"));
    browser.wait_for("13 / 14");
    press_on(&browser, ".card a");
    browser.wait_for("From staff: Good work.");
    assert_eq!(json!(browser.complaints()), json!([]));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn an_attempt_is_watched_from_the_queue_to_its_report() {
    let dir = course("");
    let (site, browser) = (Site::start(&dir), Browser::start());
    site.client("1002").graded(WRONG);
    let run = hold_results(&dir);
    browser.open(&site.link("1001"));
    browser.open(&format!("{}/assignments/sums", site.url));
    browser.choose_file(&dir.write("work/sum.c", " ".repeat(9 << 20)).path("work/sum.c"));
    browser.click("#files button", 1);
    browser.wait_for("larger than 8 MiB");
    drop_file(&browser, "sum.c", HALF);
    browser.click("#files button", 1);
    browser.wait_for("Waiting to be graded.");
    browser.wait_for("Receipt number");
    drop(run);
    browser.wait_for("1 of 2 tests passed");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn every_page_fits_a_phone_in_greek_and_in_the_dark() {
    let dir = course_with_secrets(&format!(
        "deadline = {{ due = '{}' }}\nsite = {{ closes = '{}', attempts = 5 }}",
        in_hours(-1),
        in_hours(9)
    ));
    let (site, browser) = (Site::start(&dir), Browser::start());
    let id = site.client("1001").hand_in(WRONG);
    site.client("1001").report(&id);
    browser.narrow_to(320);
    browser.prefer_dark();
    let attempt = format!("/attempts/{id}");
    for (person, pages) in [
        ("1001", ["/", "/assignments/sums", &attempt]),
        ("ta1", ["/", "/assignments/sums", "/staff/sums/index.html"]),
    ] {
        browser.open(&site.link(person));
        if person == "1001" {
            browser.click(".bar a[lang=el]", 1);
        }
        for page in pages {
            browser.wait_for("Αποσύνδεση");
            browser.open(&format!("{}{page}", site.url));
            assert_eq!(browser.evaluate("document.documentElement.lang"), "el", "{page}");
            assert_eq!(
                browser.evaluate("document.documentElement.scrollWidth <= innerWidth"),
                true,
                "{page}"
            );
            assert_eq!(
                browser.evaluate("getComputedStyle(document.body).backgroundColor"),
                "rgb(15, 19, 24)"
            );
        }
    }
    assert_eq!(json!(browser.complaints()), json!([]));
}
