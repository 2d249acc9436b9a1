//! A TA who types faster than the server answers.

use serde_json::json;

use crate::browser::{BACKSPACE, Browser, ENTER, ESCAPE, TAB};
use crate::decisions::{Server, with_two_questions};
use crate::marking::{edit, points, regrade, saved, with_rubric};
use crate::support::{SUM, TestDir, assert_holds};

/// Each reply comes late. While `window.isDown` is set, the server gets the request and the reply
/// is lost.
fn delay_replies(browser: &Browser) {
    browser.evaluate(
        "void (window.fetch = (real => async (...request) => {
            const reply = await real(...request);
            await new Promise(resolve => setTimeout(resolve, 300));
            if (window.isDown) throw new TypeError();
            return reply;
        })(window.fetch))",
    );
}

/// After a link is refused, the page takes no key until the typing has stopped for a second.
fn pause_typing() {
    std::thread::sleep(std::time::Duration::from_millis(1500));
}

/// The value of `key` in each decision that has it.
fn stored(dir: &TestDir, key: &str) -> String {
    let file: toml::Table = dir.read("out/decisions.toml").parse().unwrap();
    Vec::from_iter(
        file["decision"].as_array().unwrap().iter().filter_map(|it| it.get(key)?.as_str()),
    )
    .join(" ")
}

fn with_five_items() -> TestDir {
    let dir = with_rubric();
    let more = String::from_iter(
        ["c", "d", "e"]
            .map(|name| format!("items.{name} = {{ text = '{name}', points = -0.25 }}\n")),
    );
    edit(&dir, "items.layout", &format!("{more}items.layout"));
    dir
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn every_key_counts_and_goes_to_the_right_student() {
    let dir = with_five_items();
    let (server, browser) = (Server::start(&dir), Browser::start());
    browser.open(&server.page_of("1"));
    delay_replies(&browser);
    browser.press("1245");
    let pressed =
        "[...document.querySelectorAll('.items button')].map(it => it.ariaPressed[0]).join('')";
    assert_eq!(browser.evaluate(pressed), "ttftt");
    browser.press_each(&format!("ddg33cOne{ENTER}cTwo{ENTER}2dcLeft open{ESCAPE}g"), 80);
    browser.wait_for("Student 3, ");
    assert_eq!(stored(&dir, "text"), "One Two Left open");
    assert_eq!(stored(&dir, "item"), "names c e layout d c");
    regrade(&dir);
    assert_eq!([points(&dir, "1"), points(&dir, "2")], [[10.5, 0.0], [13.75, 0.0]]);
    browser.go_back();
    browser.wait_for("From staff: Left open");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_failed_save_is_kept_and_taken_once() {
    let dir = with_rubric();
    let (server, browser) = (Server::start(&dir), Browser::start());
    browser.open(&server.page_of("1"));
    delay_replies(&browser);
    browser.evaluate("window.isDown = true");
    browser.press(&format!("cOne{ENTER}cTwo{ENTER}cHalf"));
    browser.wait_for("Not saved: One · Two");
    browser.post("/refresh", json!({}));
    browser.wait_for("From staff: Two");
    assert_eq!(stored(&dir, "text"), "One Two");
    browser.press(&format!("o7{ESCAPE}g"));
    browser.wait_for("Finish it with Enter");
    assert_eq!(
        (stored(&dir, "text"), stored(&dir, "kind")),
        ("One Two Half".into(), ["comment"; 3].join(" "))
    );
    pause_typing();
    browser.press(&format!("o{BACKSPACE}{ESCAPE}g"));
    browser.wait_for("Student 2, ");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_rubric_stays_in_its_place() {
    let dir = with_five_items();
    let (server, browser) = (Server::start(&dir), Browser::start());
    browser.open(&server.page_of("3"));
    browser.click(".items button", 1);
    let top = || {
        browser.evaluate("Math.round(document.querySelector('.items').getBoundingClientRect().top)")
    };
    let before = top();
    browser.press(&format!("2cA remark{ENTER}3"));
    browser.wait_for("Rubric, -0.25: d");
    assert_eq!(top(), before);
    browser.click(".items button", 1);
    browser.wait_for("Withdrawn: Rubric item “names”");
    browser.press("u");
    browser.wait_for("Rubric, -1: Names say nothing.");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn after_an_undo_the_same_question_is_answered() {
    let dir = with_two_questions();
    let (server, browser) = (Server::start(&dir), Browser::start());
    browser.open(&server.address);
    delay_replies(&browser);
    browser.press_each("yun", 80);
    browser.wait_for("Saved. No to:");
    let questions = stored(&dir, "question");
    assert!(
        matches!(Vec::from_iter(questions.split(' '))[..], [first, second] if first == second),
        "{questions}"
    );
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_stale_decision_is_settled_for_one_student_beside_a_diff() {
    let dir = with_rubric();
    saved(&dir, &["item", "sum", "layout", "--student", "1,2"]);
    saved(&dir, &["marked", "sum", "--student", "2"]);
    regrade(dir.write("class/1/sum.c", format!("{SUM}// tidier\n")));
    let (server, browser) = (Server::start(&dir), Browser::start());
    browser.open(&server.address);
    browser.click("#flagged a[href$=changes]", 1);
    browser.wait_for("+ // tidier");
    browser.open(&server.address);
    browser.click("#flagged form:last-child button", 1);
    browser.wait_for("Saved. Withdrawn");
    regrade(&dir);
    assert_eq!(points(&dir, "2"), [12.0, 0.0]);
    assert_holds(&dir.report("2"), "Hard to read.");
    assert!(!dir.report("1").contains("Hard to read."));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn keys_for_the_next_student_do_nothing_if_the_page_has_to_stay() {
    let dir = with_rubric();
    let (server, browser) = (Server::start(&dir), Browser::start());
    browser.open(&server.page_of("1"));
    delay_replies(&browser);
    saved(&dir, &["override", "1", "9", "--reason", "First."]);
    browser.press_each(&format!("o3{TAB}Second{ENTER}g1cThe variable names are bad"), 60);
    browser.wait_for("This has changed");
    pause_typing();
    browser.press("x");
    browser.wait_for("not used: 1cThe variable names are bad");
    assert_eq!(stored(&dir, "kind"), "override");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_draft_and_an_undo_come_back_to_their_line() {
    let dir = with_rubric();
    let (server, browser) = (Server::start(&dir), Browser::start());
    browser.open(&server.page_of("3"));
    browser.press("sjjjcWhy");
    browser.post("/refresh", json!({}));
    browser.press(&format!("c?{ENTER}"));
    browser.wait_for("Line 4: From staff: ");
    browser.press("j1jjju2");
    browser.wait_for("Line 5: Rubric, -2");

    // The line's number means nothing in another source.
    browser.press("cOld");
    regrade(dir.write("class/3/sum.c", format!("\n\n\n\n{SUM}")));
    browser.post("/refresh", json!({}));
    browser.press("g");
    browser.wait_for("Student 4, ");
    assert!(dir.read("out/decisions.toml").contains("text = \"Old\"\n\n"));
}
