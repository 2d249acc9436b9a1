//! LTI against a platform of the test's own, which can also send what no real one would. `open_edx`
//! has a real one.

use std::collections::HashMap;
use std::net::TcpListener;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use aws_lc_rs::encoding::AsDer;
use aws_lc_rs::rsa::{KeyPair, KeySize};
use axum::extract::RawQuery;
use axum::http::StatusCode;
use axum::routing::{get, post};
use axum::{Json, Router};
use jsonwebtoken::jwk::Jwk;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use serde_json::{Value, json};

use super::client::{Answer, Client, Site, wait_for};
use super::{add_to_course, course, course_with_secrets};
use crate::support::{HALF, SUM, TestDir, assert_holds};

const CLAIM: &str = "https://purl.imsglobal.org/spec/lti/claim/";
const TEACHER: &str = "http://purl.imsglobal.org/vocab/lis/v2/membership#Instructor";
const FORM: &str = "application/x-www-form-urlencoded";

struct Platform {
    url: String,
    key: EncodingKey,
    scores: Arc<Mutex<Vec<Value>>>,
    /// So many scores are still to be answered with an error.
    failures: Arc<AtomicUsize>,
}

fn new_key() -> EncodingKey {
    let der = KeyPair::generate(KeySize::Rsa2048).unwrap().as_der().unwrap();
    EncodingKey::from_rsa_pem(pem::encode(&pem::Pem::new("PRIVATE KEY", der.as_ref())).as_bytes())
        .unwrap()
}

impl Platform {
    /// It is added to the course, with these further `keys`.
    fn start(dir: &TestDir, keys: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("http://{}", listener.local_addr().unwrap());
        let platform =
            Self { url, key: new_key(), scores: Arc::default(), failures: Arc::default() };
        let mut public = Jwk::from_encoding_key(&platform.key, Algorithm::RS256).unwrap();
        public.common.key_id = Some("k1".into());
        let (scores, failures) = (Arc::clone(&platform.scores), Arc::clone(&platform.failures));
        let take_score = async move |RawQuery(query): RawQuery, Json(score): Json<Value>| {
            let fails = failures
                .try_update(Ordering::SeqCst, Ordering::SeqCst, |left| left.checked_sub(1))
                .is_ok();
            if fails || query.as_deref() != Some("type_id=1") {
                return StatusCode::SERVICE_UNAVAILABLE;
            }
            scores.lock().unwrap().push(score);
            StatusCode::OK
        };
        let routes = Router::new()
            .route("/keys", get(Json(json!({ "keys": [public] }))))
            .route("/token", post(Json(json!({ "access_token": "granted" }))))
            .route("/items/7/scores", post(take_score));
        listener.set_nonblocking(true).unwrap();
        std::thread::spawn(move || {
            let runtime =
                tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
            runtime.block_on(async {
                axum::serve(tokio::net::TcpListener::from_std(listener).unwrap(), routes).await
            })
        });
        let url = &platform.url;
        let addresses =
            format!("login_url = '{url}/auth'\nkeys_url = '{url}/keys'\ntoken_url = '{url}/token'");
        add_to_course(
            dir,
            &format!(
                "[[platform]]\nissuer = '{url}'\nclient_id = 'tool'\ndeployment_id = 1\n{addresses}\n{keys}"
            ),
        );
        platform
    }

    /// Returns the browser, and the state and the claims that a platform would answer with.
    fn log_in(&self, site: &Site, user: &str) -> (Client, String, Value) {
        let login =
            serde_urlencoded::to_string([("iss", &*self.url), ("login_hint", user)]).unwrap();
        let answer = site.nobody().send("POST", "/lti/login", (login.into(), FORM)).expect(303);
        let (address, query) = answer.header("location").split_once('?').unwrap();
        let asked: HashMap<String, String> = serde_urlencoded::from_str(query).unwrap();
        assert_eq!(
            [address, &asked["redirect_uri"]],
            [format!("{}/auth", self.url), format!("{}/lti/launch", site.url)]
        );
        let claims = json!({
            "iss": self.url, "aud": "tool", "sub": user, "nonce": asked["nonce"], "exp": jiff::Timestamp::now().as_second() + 60,
            format!("{CLAIM}message_type"): "LtiResourceLinkRequest",
            format!("{CLAIM}deployment_id"): "1",
            format!("{CLAIM}context"): { "id": "c1" },
            format!("{CLAIM}custom"): { "assignment": "sums" },
            "https://purl.imsglobal.org/spec/lti-ags/claim/endpoint": { "lineitem": format!("{}/items/7?type_id=1", self.url) },
        });
        (site.nobody().with_cookies_of(&answer), asked["state"].clone(), claims)
    }

    /// `changes` are added to the usual claims. A name that starts with `/` is one of LTI's own.
    fn launch(&self, site: &Site, user: &str, changes: Value) -> Answer {
        let (browser, state, mut claims) = self.log_in(site, user);
        for (name, value) in changes.as_object().unwrap() {
            claims[name.replacen('/', CLAIM, 1)] = value.clone();
        }
        post_token(&browser, &state, &signed(&claims, &self.key))
    }

    fn scores(&self) -> Vec<(String, Value)> {
        let scores = self.scores.lock().unwrap();
        scores
            .iter()
            .map(|score| {
                (score["userId"].as_str().unwrap().to_owned(), score["scoreGiven"].clone())
            })
            .collect()
    }
}

fn signed(claims: &Value, key: &EncodingKey) -> String {
    jsonwebtoken::encode(
        &Header { kid: Some("k1".into()), ..Header::new(Algorithm::RS256) },
        claims,
        key,
    )
    .unwrap()
}

fn post_token(browser: &Client, state: &str, token: &str) -> Answer {
    let form = serde_urlencoded::to_string([("state", state), ("id_token", token)]).unwrap();
    browser.send("POST", "/lti/launch", (form.into(), FORM))
}

/// As the site's bar shows the person.
fn person_after(site: &Site, launch: Answer) -> String {
    let page = site.nobody().with_cookies_of(&launch.expect(303)).page("/");
    page.split("class=\"person\">").nth(1).unwrap().split('<').next().unwrap().to_owned()
}

#[test]
fn each_platform_is_matched_by_what_it_sends() {
    // eClass sends its database number where Moodle sends the student's id. Here that number is
    // another's id.
    let claims = json!({ "email": "S1001@example.org", "/ext": { "user_username": "u1002" }, "/lis": { "person_sourcedid": 1003 } });
    for (keys, expected) in
        [("", "1001"), ("match_by = 'username'", "1002"), ("match_by = 'id'", "1003")]
    {
        let dir = course("");
        let (platform, site) = (Platform::start(&dir, keys), Site::start(&dir));
        let launch = platform.launch(&site, "7", claims.clone());
        assert_eq!(launch.header("location"), "/assignments/sums");
        assert_eq!(person_after(&site, launch), expected);
        platform.launch(&site, "8", json!({})).assert_refused(403, "does not tell who you are");
    }
}

#[test]
fn only_the_roster_and_the_named_staff_get_in() {
    let dir = course("");
    let (platform, site) = (Platform::start(&dir, ""), Site::start(&dir));
    for claims in [
        json!({ "email": "other@example.org" }),
        json!({ "email": "other@example.org", "/roles": [TEACHER] }),
        json!({ "email": "ta1@example.org" }),
    ] {
        let answer = platform.launch(&site, "7", claims);
        assert_eq!(answer.header("set-cookie"), "");
        answer.assert_refused(403, "matches nobody");
    }
    assert_eq!(
        person_after(
            &site,
            platform.launch(&site, "1", json!({ "email": "ta1@example.org", "/roles": [TEACHER] }))
        ),
        "TA one (ta1)"
    );

    let as_student = json!({ "email": "s1001@example.org" });
    platform.launch(&site, "7", as_student.clone()).expect(303);
    platform.launch(&site, "8", as_student.clone()).assert_refused(403, "Another account");
    dir.run("links . --withdraw 1001", 0);
    platform.launch(&site, "8", as_student).expect(303);
}

#[test]
fn a_token_that_is_forged_old_used_or_anothers_signs_nobody_in() {
    let dir = course("");
    let (platform, site) = (Platform::start(&dir, ""), Site::start(&dir));
    for (name, value) in [
        ("exp", json!(1_000_000)),
        ("exp", Value::Null),
        ("aud", json!("other")),
        ("azp", json!("other")),
        ("iss", json!("https://example.org")),
        ("nonce", json!("other")),
        ("/deployment_id", json!("2")),
        ("/message_type", json!("LtiDeepLinkingRequest")),
    ] {
        assert_eq!(
            platform
                .launch(&site, "7", json!({ "email": "s1001@example.org", name: value }))
                .status,
            403,
            "{name}"
        );
    }
    let (browser, state, mut claims) = platform.log_in(&site, "7");
    claims["email"] = "s1001@example.org".into();
    let token = signed(&claims, &platform.key);
    let symmetric = jsonwebtoken::encode(
        &Header::default(),
        &claims,
        &EncodingKey::from_secret(&[7; 64]).unwrap(),
    )
    .unwrap();
    let unsigned = format!("eyJhbGciOiJub25lIn0.{}.", token.split('.').nth(1).unwrap());
    for forged in [signed(&claims, &new_key()), symmetric, unsigned, "x".to_owned()] {
        post_token(&browser, &state, &forged).expect(403);
    }
    post_token(&site.nobody(), &state, &token).assert_refused(403, "not started in this browser");
    post_token(&browser, &state, &token).expect(303);
    post_token(&browser, &state, &token).assert_refused(403, "used before");
    site.nobody()
        .get("/lti/login?iss=https://example.org&login_hint=7")
        .assert_refused(403, "does not know");
}

#[test]
fn released_marks_go_back_with_retries_and_follow_later_changes() {
    let dir = course_with_secrets("");
    let (platform, site) = (Platform::start(&dir, ""), Site::start(&dir));
    for (user, id, source) in [("7", "1001", SUM), ("8", "1002", HALF)] {
        platform.launch(&site, user, json!({ "email": format!("s{id}@example.org") })).expect(303);
        site.client(id).graded(source);
    }
    let decide = |decision: &str| dir.run(&format!("decide -o reports/sums {decision}"), 0);
    decide("marked sum --student 1001");
    platform.failures.store(2, Ordering::SeqCst);
    decide("release");
    let has_scores = |count| {
        wait_for("a score", || Some(platform.scores()).filter(|scores| scores.len() >= count))
    };
    // The other student's work is not marked yet.
    assert_eq!(has_scores(1), [("7".to_owned(), json!(14.0))]);
    assert_holds(&site.log(), "sent again");
    let wait_until_one_is_sent = |site: &Site| {
        let page = || site.client("ta1").page("/assignments/sums");
        wait_for("the count", || page().contains("platform: 1. Still to send: 0").then_some(()));
    };
    // A site that is killed before it has stored the platform's answer rightly sends that mark
    // again.
    wait_until_one_is_sent(&site);

    drop(site);
    decide("marked sum --student 1002");
    let site = Site::start(&dir);
    assert_eq!(has_scores(2)[1..], [("8".to_owned(), json!(9.0))]);
    decide("excuse 1001 --reason Ill.");
    assert_eq!(has_scores(3)[2..], [("7".to_owned(), Value::Null)]);
    wait_until_one_is_sent(&site);
}
