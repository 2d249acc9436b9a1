//! What the manual shows: the sample course, and the guide's proxy and backup.

use std::fs;
use std::process::Child;

use assert_cmd::Command;
use rustix::process::{Pid, Signal, kill_process};

use super::client::{Site, form, wait_for};
use crate::manual::follow;
use crate::support::{TestDir, assert_holds, program, project};

fn shell(dir: &TestDir, script: &str) -> String {
    let run =
        Command::new("bash").args(["-ec", script]).current_dir(dir.path("")).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

/// It listens on `proxy.socket` in the folder, so it needs no free port.
struct Nginx(Child);

impl Nginx {
    /// With the guide's lines, but for the addresses and the certificate.
    fn start(dir: &TestDir, site: &Site) -> Self {
        let subject = "-subj /CN=prog1.example.org";
        shell(
            dir,
            &format!(
                "openssl req -x509 -newkey rsa:2048 -nodes {subject} -keyout prog1.key -out prog1.pem"
            ),
        );
        let socket = dir.path("proxy.socket");
        let mut server =
            dir.read("grader.conf").replace("443", &format!("unix:{}", socket.display()));
        server =
            server.replace("http://127.0.0.1:8000", &site.url).replace("/etc/ssl/private/", "");
        server = server.replace("/etc/ssl/", "");
        let temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
            .map(|kind| format!("{kind}_temp_path tmp;"))
            .concat();
        let general =
            "daemon off; master_process off; pid nginx.pid; error_log error.log; events {}";
        dir.write(
            "nginx.conf",
            format!("{general} http {{ access_log access.log; {temporary} {server} }}"),
        );
        let mut command = std::process::Command::new("/usr/sbin/nginx");
        let nginx =
            Self(command.arg("-p").arg(dir.path("")).args(["-c", "nginx.conf"]).spawn().unwrap());
        wait_for("nginx", || socket.exists().then_some(()));
        nginx
    }
}

impl Drop for Nginx {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

#[test]
#[ignore = "needs nginx, curl and openssl"]
fn a_student_hands_in_through_the_guides_proxy_and_no_log_has_the_link() {
    let dir = follow("site.md");
    dir.write("hello.c", program(r#"puts("Hello");"#)).write("large.c", vec![b' '; 9 << 20]);
    let site = Site::start(&dir);
    let (_proxy, token, url) =
        (Nginx::start(&dir, &site), site.token("1001").to_owned(), "https://prog1.example.org");
    let curl = |options: &str| {
        let browser = format!("--cookie jar --cookie-jar jar --location --header 'Origin: {url}'");
        shell(
            &dir,
            &format!(
                "curl -sS --noproxy '*' --unix-socket proxy.socket --cacert prog1.pem {browser} {options}"
            ),
        )
    };
    assert_holds(&curl(&format!("{url}/in/{token}")), "Lab 1");
    assert_holds(&curl(&format!("-F file=@hello.c {url}/assignments/lab1")), "Receipt");
    wait_for("the mark", || curl(url).contains("10 / 10").then_some(()));
    assert_holds(&curl(&format!("-F file=@large.c {url}/assignments/lab1")), "larger than 8 MiB");

    drop(site);
    assert_holds(&curl(&format!("{url}/in/{token}")), "502");
    assert_holds(&dir.read("access.log"), "/assignments/lab1");
    for log in ["access.log", "error.log", "serve.log"] {
        assert!(!dir.read(log).contains(&token), "{log}");
    }
}

#[test]
fn a_backup_opens_in_another_place_with_its_links_and_reports() {
    let dir = follow("site.md");
    let mut site = Site::start(&dir);
    let source = program(r#"puts("Hello");"#);
    let body = form(&[("file", Some("hello.c"), source.as_bytes())]);
    let id = site.client("1001").send("POST", "/api/assignments/lab1/attempts", body).id();
    kill_process(Pid::from_child(&site.process), Signal::TERM).unwrap();
    assert!(site.process.wait().unwrap().success());

    let restored = TestDir::new();
    shell(
        &dir,
        &format!("tar -cz --exclude=.grader . | tar -xz -C {}", restored.path("").display()),
    );
    fs::remove_dir_all(dir.path("lab1")).unwrap();
    let again = Site::start(&restored);
    assert_eq!(again.token("1001"), site.token("1001"));
    assert_eq!(again.client("1001").report(&id)["score"], 10);
    assert_holds(&again.client("ta1").page("/staff/lab1/index.html"), "1001");
}

#[test]
fn the_sample_course_is_fit_and_takes_its_own_solution() {
    let dir = TestDir::new();
    let sample = project("sample-course");
    shell(
        &dir,
        &format!(
            "tar -c -C '{}' --exclude=reports --exclude=site-secrets . | tar -x",
            sample.display()
        ),
    );
    dir.run("check -a lab1", 0);
    let (site, source) = (Site::start(&dir), dir.read("lab1/mean.c"));
    let body = form(&[("file", Some("mean.c"), source.as_bytes())]);
    let id = site.client("1001").send("POST", "/api/assignments/lab1/attempts", body).id();
    assert_eq!(site.client("1001").report(&id)["exercises"][0]["status"], "passed");
}
