//! LTI against Open edX's own platform code, in a browser.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use super::client::{Site, wait_for};
use super::{add_to_course, course};
use crate::browser::Browser;
use crate::support::{HALF, TestDir, project};

struct Platform {
    process: Child,
    url: String,
}

impl Platform {
    /// It is added to the course.
    fn start(dir: &TestDir, site: &Site) -> Self {
        let mut python = Command::new(
            std::env::var_os("OPEN_EDX_PYTHON").expect("OPEN_EDX_PYTHON is set, as by .ci/run"),
        );
        python
            .args(["-B", "-W", "ignore"])
            .arg(project("tests/grader/site/open_edx.py"))
            .arg(&site.url)
            .arg(dir.path("edx.sqlite"));
        let mut platform =
            Self { process: python.stdout(Stdio::piped()).spawn().unwrap(), url: String::new() };
        let line = BufReader::new(platform.process.stdout.as_mut().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let keys: toml::Table = serde_json::from_str(&line).unwrap();
        add_to_course(dir, &format!("[[platform]]\n{keys}"));
        platform.url = keys["issuer"].as_str().unwrap().to_owned();
        platform
    }

    /// From the frame in the course's page to the new window, where the browser then is.
    fn launch(&self, browser: &Browser, user: &str) {
        browser.open(&format!("{}/course?{user}", self.url));
        browser.post("/frame", json!({ "id": 0 }));
        browser.wait_for("Open it in a new window");
        browser.follow_into_new_window(".button");
    }

    fn scores(&self) -> Value {
        let agent: ureq::Agent = ureq::Agent::config_builder().proxy(None).build().into();
        agent.get(format!("{}/scores", self.url)).call().unwrap().body_mut().read_json().unwrap()
    }
}

impl Drop for Platform {
    fn drop(&mut self) {
        drop(self.process.kill());
        self.process.wait().unwrap();
    }
}

#[test]
#[ignore = "needs Chromium, chromedriver and Open edX's LTI package"]
fn people_come_from_open_edx_and_released_marks_go_back() {
    let dir = course("");
    let site = Site::start(&dir);
    let (platform, browser) = (Platform::start(&dir, &site), Browser::start());
    platform.launch(&browser, "user=41&role=student&email=other@example.org");
    browser.wait_for("matches nobody");

    platform.launch(&browser, "user=42&role=student&email=s1001@example.org");
    browser.wait_for("Drop your files here");
    browser.choose_file(&dir.write("work/sum.c", HALF).path("work/sum.c"));
    browser.click("#files button", 1);
    browser.wait_for("1 of 2 tests passed");
    assert_eq!(platform.scores(), json!({}));

    platform.launch(&browser, "user=1&role=instructor&email=ta1@example.org");
    browser.wait_for("Release the marks");
    browser.click("#release button", 1);
    wait_for("the score", || (platform.scores() == json!({ "42": [5.0, 10.0] })).then_some(()));
    dir.run("decide adjust 1001 +2.5 --reason Effort.", 0);
    wait_for("the new score", || (platform.scores() == json!({ "42": [7.5, 10.0] })).then_some(()));
    dir.run("decide excuse 1001 --reason Ill.", 0);
    wait_for("the empty cell", || platform.scores()["42"][0].is_null().then_some(()));
}
