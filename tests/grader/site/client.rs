//! A running site, and those who call it.

use std::fs::File;
use std::path::PathBuf;
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use serde_json::Value;
use ureq::http::{HeaderMap, Request};

use crate::support::TestDir;

/// Only ends a test that hangs.
const PATIENCE: Duration = Duration::from_secs(120);
pub const UPLOADS: &str = "/api/assignments/sums/attempts";

/// `grader serve`. It is killed when this is dropped, as by `kill -9`.
pub struct Site {
    pub process: Child,
    pub url: String,
    log: PathBuf,
    links: String,
}

#[derive(Clone)]
pub struct Client {
    url: String,
    headers: Vec<(String, String)>,
}

pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut find: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = find() {
            return found;
        }
        assert!(started.elapsed() < PATIENCE, "waited in vain for {what}");
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Its body, and its content type.
pub fn form(parts: &[(&str, Option<&str>, &[u8])]) -> (Vec<u8>, &'static str) {
    let mut body = Vec::new();
    for (field, name, bytes) in parts {
        let name = name.map(|name| format!("; filename=\"{name}\"")).unwrap_or_default();
        body.extend(
            format!("--border\r\nContent-Disposition: form-data; name=\"{field}\"{name}\r\n\r\n")
                .bytes(),
        );
        body.extend([bytes, &b"\r\n"[..]].concat());
    }
    ([&body[..], b"--border--\r\n"].concat(), "multipart/form-data; boundary=border")
}

impl Site {
    pub fn start(dir: &TestDir) -> Self {
        Self::start_by(dir, || Command::new(env!("CARGO_BIN_EXE_grader")), &[])
    }

    pub fn start_by(dir: &TestDir, grader: impl Fn() -> Command, options: &[&str]) -> Self {
        let command = || {
            let mut command = grader();
            command
                .current_dir(dir.path(""))
                .env("GRADER_STRICT", "1")
                .env("XDG_CACHE_HOME", crate::support::shared_cache());
            command
        };
        let links =
            String::from_utf8(command().args(["links", "."]).output().unwrap().stdout).unwrap();
        let (log, mut command) = (dir.path("serve.log"), command());
        let file = File::create(&log).unwrap();
        command
            .args(["serve", ".", "--port", "0"])
            .args(options)
            .stdout(file.try_clone().unwrap())
            .stderr(file);
        let mut site = Self { process: command.spawn().unwrap(), url: String::new(), log, links };
        site.url = wait_for("the site's address", || {
            assert!(site.process.try_wait().unwrap().is_none(), "{}", site.log());
            let log = site.log();
            Some(format!("http://{}", log.split_once(" at http://")?.1.split_once('\n')?.0))
        });
        site
    }

    /// All that it has printed.
    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    /// As it was when the site started.
    pub fn token(&self, id: &str) -> &str {
        let row =
            self.links.lines().find(|row| row.starts_with(&format!("{id},"))).expect("a link");
        row.rsplit('/').next().unwrap()
    }

    pub fn link(&self, id: &str) -> String {
        format!("{}/in/{}", self.url, self.token(id))
    }

    pub fn nobody(&self) -> Client {
        Client { url: self.url.clone(), headers: Vec::new() }
    }

    /// With the person's token, as a script.
    pub fn client(&self, id: &str) -> Client {
        self.nobody().with("Authorization", &format!("Bearer {}", self.token(id)))
    }

    /// With a session's cookie, as a browser.
    pub fn session(&self, id: &str) -> Client {
        self.nobody().with_cookies_of(&self.nobody().get(&format!("/in/{}", self.token(id))))
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        drop(self.process.kill());
        self.process.wait().unwrap();
        if std::thread::panicking() {
            eprintln!(
                "The site's log:\n{}",
                std::fs::read_to_string(&self.log).unwrap_or_default()
            );
        }
    }
}

impl Client {
    pub fn with(&self, header: &str, value: &str) -> Self {
        Self {
            url: self.url.clone(),
            headers: [self.headers.clone(), vec![(header.into(), value.into())]].concat(),
        }
    }

    pub fn with_cookies_of(&self, answer: &Answer) -> Self {
        let cookies = answer
            .headers
            .get_all("set-cookie")
            .iter()
            .map(|it| it.to_str().unwrap().split(';').next().unwrap());
        self.with("Cookie", &Vec::from_iter(cookies).join("; "))
    }

    pub fn send(&self, method: &str, path: &str, (body, kind): (Vec<u8>, &str)) -> Answer {
        let config =
            ureq::Agent::config_builder().proxy(None).http_status_as_error(false).max_redirects(0);
        let agent: ureq::Agent = config.timeout_global(Some(PATIENCE)).build().into();
        let mut request = Request::builder().method(method).uri(format!("{}{path}", self.url));
        for (name, value) in &self.headers {
            request = request.header(name, value);
        }
        let answer = match method {
            "GET" => agent.run(request.body(()).unwrap()),
            _ => agent.run(request.header("Content-Type", kind).body(body).unwrap()),
        };
        let (head, mut body) = answer.unwrap().into_parts();
        let text = String::from_utf8_lossy(&body.read_to_vec().unwrap()).into_owned();
        Answer { status: head.status.as_u16(), headers: head.headers, text }
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send("GET", path, Default::default())
    }

    /// It has to be there.
    #[track_caller]
    pub fn page(&self, path: &str) -> String {
        self.get(path).expect(200).text
    }

    pub fn post(&self, path: &str, json: Value) -> Answer {
        self.send("POST", path, (json.to_string().into_bytes(), "application/json"))
    }

    pub fn upload(&self, files: &[(&str, &[u8])]) -> Answer {
        self.send(
            "POST",
            UPLOADS,
            form(&Vec::from_iter(files.iter().map(|&(name, bytes)| ("file", Some(name), bytes)))),
        )
    }

    /// Sends `sum.c`, which has to be taken. Returns the attempt's id.
    #[track_caller]
    pub fn hand_in(&self, source: &str) -> String {
        self.upload(&[("sum.c", source.as_bytes())]).id()
    }

    pub fn attempt(&self, id: &str) -> Value {
        self.get(&format!("/api/attempts/{id}")).expect(200).json()
    }

    /// Waits for it.
    pub fn report(&self, id: &str) -> Value {
        wait_for("a report", || {
            Some(self.attempt(id))
                .filter(|it| it["state"] == "done")
                .map(|mut it| it["report"].take())
        })
    }

    #[track_caller]
    pub fn graded(&self, source: &str) -> Value {
        self.report(&self.hand_in(source))
    }
}

impl Answer {
    #[track_caller]
    pub fn expect(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{}", self.text);
        self
    }

    pub fn json(&self) -> Value {
        serde_json::from_str(&self.text).unwrap()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }

    /// Of an upload that was taken.
    #[track_caller]
    pub fn id(self) -> String {
        self.expect(202).json()["id"].as_str().unwrap().to_owned()
    }

    #[track_caller]
    pub fn assert_refused(self, status: u16, reason: &str) {
        crate::support::assert_holds(&self.expect(status).text, reason);
    }
}
