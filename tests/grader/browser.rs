//! Headless Chromium, driven over WebDriver.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

pub struct Browser {
    driver: Child,
    base: String,
}

/// With its port.
fn start_driver() -> Option<(Child, String)> {
    let started = Command::new("chromedriver").arg("--port=0").stdout(Stdio::piped()).spawn();
    let mut driver = started.expect("chromedriver is installed");
    let mut lines = BufReader::new(driver.stdout.take().unwrap()).lines().map(Result::unwrap);
    let port = lines.find_map(|line| {
        Some(line.split_once("successfully on port ")?.1.trim_end_matches('.').to_owned())
    });
    if port.is_none() {
        driver.wait().unwrap();
    }
    Some(driver).zip(port)
}

impl Browser {
    pub fn start() -> Self {
        // The driver finds a port that is free for IPv6, and gives up if another test has it for
        // IPv4.
        let (driver, port) = (0..5).find_map(|_| start_driver()).expect("chromedriver starts");
        let mut browser = Self { driver, base: format!("http://127.0.0.1:{port}/session") };
        let quiet = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update --disable-sync";
        let args: Vec<_> = quiet
            .split(' ')
            .chain(rustix::process::geteuid().is_root().then_some("--no-sandbox"))
            .collect();
        let started =
            browser.post("", json!({ "capabilities": { "alwaysMatch": { "goog:chromeOptions": { "args": args } } } }));
        browser.base += &format!("/{}", started["sessionId"].as_str().unwrap());
        browser
    }

    fn agent() -> ureq::Agent {
        ureq::Agent::config_builder().proxy(None).http_status_as_error(false).build().into()
    }

    pub fn post(&self, path: &str, body: Value) -> Value {
        Self::agent()
            .post(format!("{}{path}", self.base))
            .send_json(body)
            .unwrap()
            .body_mut()
            .read_json::<Value>()
            .unwrap()["value"]
            .take()
    }

    pub fn open(&self, address: &str) {
        self.post("/url", json!({ "url": address }));
    }

    pub fn go_back(&self) {
        self.post("/back", json!({}));
    }

    /// The expression must not leave the page. The driver runs a script again if its page goes away
    /// too early.
    pub fn evaluate(&self, expression: &str) -> Value {
        self.post("/execute/sync", json!({ "script": format!("return {expression}"), "args": [] }))
    }

    pub fn press(&self, keys: &str) {
        self.press_each(keys, 0);
    }

    /// With so many milliseconds after each key.
    pub fn press_each(&self, keys: &str, pause: u32) {
        let stroke = |key| {
            let [down, up] = ["keyDown", "keyUp"].map(|kind| json!({ "type": kind, "value": key }));
            [down, up, json!({ "type": "pause", "duration": pause })]
        };
        let strokes = keys.chars().flat_map(stroke);
        self.post(
            "/actions",
            json!({ "actions": [{ "type": "key", "id": "keyboard", "actions": strokes.collect::<Vec<_>>() }] }),
        );
    }

    pub fn wait_for(&self, text: &str) {
        let check = format!(
            "document.readyState == 'complete' && !document.body.ariaBusy && document.body.innerText.includes({})",
            json!(text)
        );
        let appears = (0..600).any(|_| {
            std::thread::sleep(Duration::from_millis(50));
            self.evaluate(&check) == true
        });
        assert!(appears, "`{text}` is not in {}", self.evaluate("document.body.innerText"));
    }

    pub fn choose(&self, list: &str, value: &str) {
        let chosen =
            format!("Object.assign(document.getElementById('{list}'), {{ value: '{value}' }})");
        self.evaluate(&format!("{chosen}.dispatchEvent(new Event('change'))"));
    }

    pub fn narrow_to(&self, width: u32) {
        let phone =
            json!({ "width": width, "height": 700, "deviceScaleFactor": 1, "mobile": false });
        self.post(
            "/goog/cdp/execute",
            json!({ "cmd": "Emulation.setDeviceMetricsOverride", "params": phone }),
        );
    }

    /// With the pointer, `times` times in quick succession.
    pub fn click(&self, selector: &str, times: usize) {
        let element = self.evaluate(&format!("document.querySelector({})", json!(selector)));
        let clicks = (0..times).flat_map(|_| {
            [
                json!({ "type": "pointerDown", "button": 0 }),
                json!({ "type": "pointerUp", "button": 0 }),
                json!({ "type": "pause", "duration": 200 }),
            ]
        });
        self.post(
            "/execute/sync",
            json!({ "script": "arguments[0].scrollIntoView({ block: 'center' })", "args": [element] }),
        );
        let actions = Vec::from_iter(
            [json!({ "type": "pointerMove", "origin": element, "x": 0, "y": 0 })]
                .into_iter()
                .chain(clicks),
        );
        self.post(
            "/actions",
            json!({ "actions": [{ "type": "pointer", "id": "mouse", "actions": actions }] }),
        );
    }

    /// In the page's one chooser.
    pub fn choose_file(&self, file: &Path) {
        let chooser = self.evaluate("document.querySelector('[type=file]')");
        let id = chooser.as_object().unwrap().values().next().unwrap().as_str().unwrap();
        self.post(&format!("/element/{id}/value"), json!({ "text": file }));
    }

    pub fn follow_into_new_window(&self, link: &str) {
        let windows = || {
            let answer = Self::agent().get(format!("{}/window/handles", self.base)).call();
            answer.unwrap().body_mut().read_json::<Value>().unwrap()["value"]
                .as_array()
                .unwrap()
                .clone()
        };
        let known = windows();
        self.click(link, 1);
        let new = (0..600).find_map(|_| {
            std::thread::sleep(Duration::from_millis(50));
            windows().into_iter().find(|window| !known.contains(window))
        });
        self.post("/window", json!({ "handle": new.expect("a new window") }));
    }

    pub fn prefer_dark(&self) {
        let dark = json!({ "features": [{ "name": "prefers-color-scheme", "value": "dark" }] });
        self.post(
            "/goog/cdp/execute",
            json!({ "cmd": "Emulation.setEmulatedMedia", "params": dark }),
        );
    }

    /// What the pages' policy has blocked, and the errors of their scripts, since the last call.
    pub fn complaints(&self) -> Vec<Value> {
        let entries = self.post("/se/log", json!({ "type": "browser" }));
        entries
            .as_array()
            .unwrap()
            .iter()
            .filter(|entry| entry["source"] != "network")
            .cloned()
            .collect()
    }

    pub fn listed_ids(&self) -> Value {
        self.evaluate(
            "[...document.querySelectorAll('#students a')].filter(link => link.checkVisibility()).map(link => link.text).join()",
        )
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        drop(Self::agent().delete(&self.base).call());
        self.driver.kill().unwrap();
        self.driver.wait().unwrap();
    }
}

pub const BACKSPACE: &str = "\u{e003}";
pub const TAB: char = '\u{e004}';
pub const ENTER: char = '\u{e007}';
pub const ESCAPE: char = '\u{e00c}';
