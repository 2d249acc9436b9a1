//! Marking in a browser: no decision is lost, and none is made by accident.

use crate::browser::{Browser, ENTER, ESCAPE, TAB};
use crate::decisions::{Server, graded, with_two_questions};
use crate::marking::{edit, regrade, saved, with_rubric};
use crate::support::{SUM, TestDir, assert_holds};

fn count(dir: &TestDir, kind: &str) -> usize {
    dir.read("out/decisions.toml").matches(&format!("kind = \"{kind}\"")).count()
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_group_is_marked_by_keyboard() {
    let dir = with_rubric();
    let (server, browser) = (Server::start(&dir), Browser::start());
    browser.open(&server.address);
    browser.evaluate("document.querySelector('.group select').value = 'layout'");
    browser.click(".group select + button", 1);
    browser.wait_for("Saved. Rubric item “layout” in sum [3, 4");
    browser.click("a[href='next?group=B']", 1);
    browser.wait_for("Student 3");
    for (keys, shown) in [
        ("sjj1".to_owned(), "Line 3: Rubric, -1: Names say nothing."),
        (format!("jcWhy?{ENTER}"), "Line 4: From staff: Why?"),
        ("d".to_owned(), "Student 3 now has 1 / 14."),
        ("g".to_owned(), "Student 4"),
        ("d".to_owned(), "Student 4 now has 2 / 14."),
        ("g".to_owned(), "0 of 3 left"),
    ] {
        browser.press(&keys);
        browser.wait_for(shown);
    }
    browser.wait_for("2 of 2 left");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_page_that_is_out_of_date_is_shown_what_changed_and_asked() {
    let dir = with_rubric();
    let (server, browser) = (Server::start(&dir), Browser::start());
    browser.open(&server.page_of("1"));
    saved(&dir, &["override", "1", "9", "--reason", "First.", "--by", "ta-2"]);
    browser.press(&format!("o3,5{TAB}Second.{ENTER}"));
    browser.wait_for("Student 1 gets 9: First. [1; ta-2");
    assert_eq!(count(&dir, "override"), 1);
    browser.press(&format!("{ESCAPE}a"));
    browser.wait_for("Student 1 now has 3.5 / 14");

    regrade(dir.write("class/1/sum.c", format!("{SUM}\n")));
    browser.press(&format!("o-1{TAB}Third.{ENTER}"));
    browser.wait_for("The work was graded again");
    assert_eq!(count(&dir, "adjustment"), 0);
    browser.open(&server.address);
    assert_holds(
        browser.evaluate("document.querySelector('#decisions').innerText").as_str().unwrap(),
        "replaced Student 1 gets 9",
    );
    assert_eq!(browser.evaluate("document.querySelector('section').id"), "flagged");
    browser.click("#flagged button", 1);
    browser.wait_for("Saved. Kept: Student 1 gets 3.5");
    assert_eq!(browser.evaluate("document.querySelector('#flagged')"), serde_json::Value::Null);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn only_one_visible_item_is_decided_and_it_can_be_undone() {
    let dir = with_two_questions();
    let (server, browser) = (Server::start(&dir), Browser::start());
    browser.narrow_to(360);
    browser.open(&server.address);
    browser.evaluate("scrollTo(0, document.body.scrollHeight)");
    browser.press("n");
    browser.wait_for("Open questions: 2");
    assert!(!dir.path("out/decisions.toml").exists());
    browser.click(".question button", 2);
    browser.wait_for("Saved. Yes to:");
    assert_eq!(count(&dir, "answer"), 1);
    browser.press("u");
    browser.wait_for("Open questions: 2");

    for text in &["One.", "Two."] {
        drop(saved(&dir, &["comment", text, "--student", "3"]));
    }
    browser.open(&server.address);
    browser.click("#decisions button", 2);
    browser.wait_for("Withdrawn: Comment: Two.");
    assert_eq!(count(&dir, "withdrawal"), 2);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn focus_and_typed_text_stay_and_the_mark_is_shown() {
    let dir = with_rubric();
    edit(
        &dir,
        "[[exercise]]",
        "[[exercise]]\nname = 'oral'\nrubric = [{ name = 'A', points = 1, items.a = { text = 'A.', points = 1 } }]\n[[exercise]]",
    );
    saved(&dir, &["override", "1", "12", "--reason", "Total."]);
    let (server, browser) = (Server::start(&dir), Browser::start());
    browser.open(&server.page_of("1"));
    browser.press(&format!("cHalf typed{ESCAPE}jjo0{TAB}Copied.{ENTER}"));
    browser.wait_for("The total of student 1 is overridden");
    browser.press(&format!("cSee me.{ENTER}"));
    browser.wait_for("From staff: See me.");
    assert_holds(&dir.read("out/decisions.toml"), "exercise = \"sum\"\ntext = \"See me.\"");
    assert_eq!(
        browser.evaluate("document.querySelector('#whole [name=text]').value"),
        "Half typed"
    );

    browser.open(&server.address);
    assert_eq!(
        browser.evaluate("document.querySelector('#students tbody tr').cells[3].innerText"),
        "passed 0 ✎"
    );
    edit(&dir, "points = 10", "points = 1");
    browser.open(&server.address);
    browser.wait_for("It is above the maximum");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn problems_are_sentences_in_the_pages_language() {
    let dir = graded();
    let (server, browser) = (Server::start_in(&dir, "el"), Browser::start());
    browser.open(&server.page_of("4"));
    browser.press(&format!("o99{TAB}x{ENTER}"));
    browser.wait_for("ο βαθμός πρέπει να είναι από 0 έως 10");
    drop(server);
    browser.press(&format!("o{ENTER}"));
    browser.wait_for("Ο διακομιστής δεν απαντά");
}
