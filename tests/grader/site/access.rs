//! Who may use what: every route, links, sessions, and requests from other sites and machines.

use std::collections::BTreeSet;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use super::client::{Site, UPLOADS, form, wait_for};
use super::{ROSTER, add_to_course, course};
use crate::support::{HALF, SUM, assert_holds, project};

/// The answers to nobody, the student whose attempt it is, another student, and staff.
const ROUTES: [(&str, &str, [u16; 4]); 26] = [
    ("GET", "/assets/{file}", [200; 4]),
    ("GET", "/in/{token}", [401; 4]),
    ("GET", "/lti/login", [400; 4]),
    ("POST", "/lti/login", [415; 4]),
    ("POST", "/lti/launch", [415; 4]),
    ("GET", "/lti/keys", [200; 4]),
    ("GET", "/lti/key.pem", [200; 4]),
    ("GET", "/", [401, 200, 200, 200]),
    ("GET", "/assignments/{name}", [401, 200, 200, 200]),
    ("GET", "/attempts/{id}", [401, 200, 404, 200]),
    ("GET", "/attempts/{id}/files/{place}", [401, 200, 404, 200]),
    ("GET", "/api/attempts/{id}", [401, 200, 404, 200]),
    ("POST", "/sign-out", [401, 303, 303, 303]),
    ("POST", "/assignments/{name}", [401, 303, 303, 403]),
    ("POST", "/api/assignments/{name}/attempts", [401, 202, 202, 403]),
    ("POST", "/assignments/{name}/release", [401, 403, 403, 303]),
    ("POST", "/assignments/{name}/withhold", [401, 403, 403, 303]),
    ("POST", "/assignments/{name}/regrade", [401, 403, 403, 303]),
    ("GET", "/staff/{name}/index.html", [401, 403, 403, 200]),
    ("GET", "/staff/{name}/students/{id}/report.html", [401, 403, 403, 200]),
    ("GET", "/staff/{name}/similarity/{file}", [401, 403, 403, 200]),
    ("GET", "/staff/{name}/assets/{file}", [401, 403, 403, 200]),
    ("GET", "/staff/{name}/next", [401, 403, 403, 303]),
    ("POST", "/staff/{name}/propose", [401, 403, 403, 200]),
    ("POST", "/staff/{name}/decide", [401, 403, 403, 200]),
    ("POST", "/staff/{name}/locate", [401, 403, 403, 200]),
];

#[test]
fn every_route_admits_only_those_it_is_for() {
    let dir = course("");
    let site = Site::start(&dir);
    let attempt = site.client("1001").hand_in(HALF);
    site.client("1001").report(&attempt);
    dir.run("similarity -o reports/sums", 0);
    let comment = json!({ "kind": "comment", "students": ["1001"], "text": "Seen." });
    for (method, route, expected) in ROUTES {
        let file = if route.contains("similarity") { "index.html" } else { "style.css" };
        let id = if route.contains("students") { "1001" } else { &attempt };
        let path = route.replace("{name}", "sums").replace("{id}", id).replace("{file}", file);
        let path = path.replace("{place}", "0").replace("{token}", "guess");
        let json = match route.rsplit('/').next().unwrap() {
            "propose" => Some(
                json!({ "id": "a1", "own": [], "decision": comment, "decisions": 0, "work": "" }),
            ),
            "decide" => Some(comment.clone()),
            "locate" => Some(json!({ "student": "1001", "exercise": "sum" })),
            _ => None,
        };
        let body = json.map_or(form(&[("file", Some("sum.c"), HALF.as_bytes())]), |it| {
            (it.to_string().into(), "application/json")
        });
        let by_token = ["1001", "1002", "ta1"].map(|id| site.client(id));
        let by_cookie =
            ["1001", "1002", "ta1"].map(|id| site.session(id).with("Origin", &site.url));
        for people in [by_token, by_cookie] {
            let everyone = [site.nobody()].into_iter().chain(people);
            let answers: Vec<_> =
                everyone.map(|client| client.send(method, &path, body.clone())).collect();
            assert_eq!(
                Vec::from_iter(answers.iter().map(|it| it.status)),
                expected,
                "{method} {path}"
            );
            assert!(
                answers.iter().all(|it| it
                    .header("content-security-policy")
                    .starts_with("default-src 'none'"))
            );
            assert!(
                answers.iter().all(|it| !it.header("content-security-policy").contains("unsafe"))
            );
        }
    }
    assert!(["1001", "1002", "ta1"].iter().all(|id| !site.log().contains(site.token(id))));
}

#[test]
fn the_table_of_routes_is_whole() {
    let route = regex::Regex::new(r#"\.route\("([^"]+)""#).unwrap();
    let mut served = BTreeSet::new();
    for (file, prefix) in
        [("src/server/site/mod.rs", ""), ("src/server/marking.rs", "/staff/{name}")]
    {
        let source = std::fs::read_to_string(project(file)).unwrap();
        served.extend(route.captures_iter(&source).map(|found| format!("{prefix}{}", &found[1])));
    }
    assert_eq!(served, BTreeSet::from(ROUTES.map(|(_, route, _)| route.to_owned())));
}

#[test]
fn links_stay_the_same_until_one_is_withdrawn() {
    let dir = course("");
    let site = Site::start(&dir);
    let links = dir.run("links .", 0);
    let rows = links.lines().take_while(|line| !line.starts_with("Next, "));
    assert_eq!(
        Vec::from_iter(rows.map(|row| row.split(',').next().unwrap())),
        ["id", "1001", "1002", "1003", "ta1"]
    );
    assert_holds(&links, &format!("1001,http://127.0.0.1:8000/in/{}\n", site.token("1001")));
    let (withdrawn, other) = (site.session("1001"), site.session("1002"));

    let said = dir.run("links . --withdraw 1001", 0);
    let new_token = said.lines().nth(1).unwrap().rsplit('/').next().unwrap();
    assert_eq!(
        [withdrawn.get("/").status, site.client("1001").get("/").status, other.get("/").status],
        [401, 401, 200]
    );
    site.nobody().get(&format!("/in/{}", site.token("1001"))).assert_refused(401, "not valid");
    site.nobody().with("Authorization", &format!("Bearer {new_token}")).page("/");
    assert_holds(&dir.run("links . --withdraw 9", 2), "neither on the roster nor staff");
    assert_eq!(dir.path("site-secrets").metadata().unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn whoever_leaves_the_roster_or_changes_role_loses_access_at_once() {
    let dir = course("");
    let site = Site::start(&dir);
    let session = site.session("1002");
    dir.write("roster.csv", "id\n1001\n");
    assert_eq!([session.get("/").status, site.client("1002").get("/").status], [401, 401]);
    add_to_course(&dir, "[[staff]]\nid = '1002'");
    assert_eq!([session.get("/").status, site.client("1002").get("/").status], [401, 401]);

    // A roster that is being edited locks nobody out.
    dir.write("roster.csv", ROSTER);
    site.client("1001").page("/");
    assert_holds(&site.client("ta1").page("/"), "is a student&#x27;s id, and that of staff");
}

#[test]
fn links_go_out_as_drafts_that_only_their_writer_can_read() {
    let dir = course("");
    assert_holds(&dir.run("links . --mail drafts", 2), "the site's address");
    add_to_course(&dir, "[site]\nurl = 'https://Prog1.example.org/'");
    let said = dir.run("links . --mail drafts", 0);
    assert_holds(&said, "Wrote 3 drafts");
    assert_holds(&said, "having no address: 1003");
    let link = dir.run("links . --only 1001", 0).lines().nth(1).unwrap().replace("1001,", "");
    assert!(link.starts_with("https://prog1.example.org/in/") && !said.contains("/in/"));
    let draft = dir.read("drafts/1001.eml");
    let mail = mail_parser::MessageParser::default().parse(&draft).unwrap();
    assert_eq!(mail.to().unwrap().first().unwrap().address(), Some("s1001@example.org"));
    assert_holds(&mail.body_text(0).unwrap(), &link);
    assert_eq!(dir.path("drafts/1001.eml").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_session_ends_by_signing_out_and_by_time() {
    let dir = course("");
    let site = Site::start(&dir);
    let (left, aged) = (site.session("1001"), site.session("1001"));
    left.with("Origin", &site.url).post("/sign-out", json!({})).expect(303);
    assert_eq!([left.get("/").status, aged.get("/").status], [401, 200]);
    let accounts = rusqlite::Connection::open(dir.path("site-secrets/accounts.sqlite")).unwrap();
    accounts.execute("UPDATE sessions SET expires = expires - 12 * 3600", []).unwrap();
    aged.get("/").assert_refused(401, "Open your personal link");
}

#[test]
fn another_site_cannot_act_with_someones_cookie() {
    let dir = course("");
    let site = Site::start(&dir);
    let cookie = site
        .nobody()
        .get(&format!("/in/{}", site.token("1001")))
        .expect(303)
        .header("set-cookie")
        .to_owned();
    assert!(
        cookie.contains("HttpOnly")
            && cookie.contains("SameSite=Lax")
            && !cookie.contains(site.token("1001"))
    );
    let (student, staff) = (site.session("1001"), site.session("ta1"));
    for origin in [Some("http://example.org"), Some("http://127.0.0.1:1"), Some("null"), None] {
        let [student, staff] = [&student, &staff]
            .map(|it| origin.map_or(it.clone(), |origin| it.with("Origin", origin)));
        student.upload(&[("sum.c", SUM.as_bytes())]).assert_refused(403, "another site");
        staff.post("/assignments/sums/release", json!({})).assert_refused(403, "another site");
    }
    assert!(!dir.path("reports/sums/record").exists());
}

#[test]
fn other_machines_are_served_only_as_https_behind_a_proxy() {
    let dir = course("");
    assert_holds(&dir.run("serve . --listen 0.0.0.0", 2), "only as https");
    let site = Site::start(&dir);
    let proxied = |scheme| {
        site.client("1001").with("Host", "prog1.example.org").with("X-Forwarded-Proto", scheme)
    };
    for client in [
        proxied("https"),
        site.client("1001").with("Host", "example.org"),
        site.client("1001").with("X-Forwarded-For", "::2"),
    ] {
        client.get("/").assert_refused(403, "only as https");
    }
    add_to_course(&dir, "[site]\nurl = 'https://prog1.example.org'");
    proxied("http").get("/").assert_refused(403, "only as https");
    let outside =
        site.nobody().with("Host", "prog1.example.org").with("X-Forwarded-Proto", "https");
    let signed_in = outside.get(&format!("/in/{}", site.token("1001"))).expect(303);
    assert!(
        signed_in.header("set-cookie").starts_with("__Host-")
            && signed_in.header("set-cookie").contains("Secure")
    );
    assert_holds(signed_in.header("strict-transport-security"), "max-age");
    let student = outside.with_cookies_of(&signed_in).with("Origin", "https://prog1.example.org");
    let id = student.send("POST", UPLOADS, form(&[("file", Some("sum.c"), SUM.as_bytes())])).id();
    wait_for("the report", || (student.attempt(&id)["state"] == "done").then_some(()));

    dir.write("course.toml", dir.read("course.toml").replace("https://", "http://"));
    assert_holds(&dir.run("links .", 2), "write an https address");
}

#[test]
fn a_decision_is_by_whoever_is_signed_in() {
    let dir = course("");
    let site = Site::start(&dir);
    site.client("1001").graded(SUM);
    let page = site.client("ta1").page("/staff/sums/students/1001/report.html");
    let work = page.split("data-work=\"").nth(1).unwrap().split('"').next().unwrap();
    let comment = json!({ "kind": "comment", "students": ["1001"], "text": "Seen." });
    let proposal = json!({ "id": "a1", "own": [], "by": "Another", "decision": comment, "decisions": 0, "work": work });
    assert_eq!(site.client("ta1").post("/staff/sums/propose", proposal).json()["outcome"], "saved");
    assert_holds(&dir.read("reports/sums/decisions.toml"), "by = \"TA one\"");
}
