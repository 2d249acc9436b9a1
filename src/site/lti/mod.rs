//! LTI 1.3: a learning platform signs people in (`launch`), and takes released marks back
//! (`marks`).

mod launch;
mod marks;

use std::collections::HashMap;
use std::sync::Mutex;
use std::sync::atomic::AtomicU64;
use std::time::Duration;

use anyhow::{Result, anyhow};
use aws_lc_rs::encoding::AsDer;
use aws_lc_rs::rsa::{KeyPair, KeySize};
use aws_lc_rs::signature::KeyPair as _;
use jsonwebtoken::jwk::{Jwk, JwkSet, PublicKeyUse};
use jsonwebtoken::{Algorithm, EncodingKey};
use ureq::tls::{RootCerts, TlsConfig};

pub use launch::{Denial, Login};

use super::Site;
use crate::model::{is_loopback_url, short_id};
use crate::terminal::say;

const PATIENCE: Duration = Duration::from_secs(10);

/// What the site remembers of platforms while it runs.
#[derive(Default)]
pub struct Tool {
    /// By the address that they came from.
    keys: Mutex<HashMap<String, launch::PlatformKeys>>,
    /// After a launch there may be new marks to send.
    launches: AtomicU64,
    /// By the line item's address.
    returns: Mutex<HashMap<String, marks::Return>>,
}

/// For one address of a platform's.
fn agent(url: &str) -> ureq::Agent {
    // The machine's own certificates are kept up to date, and may hold the university's.
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
    let config = ureq::Agent::config_builder()
        .tls_config(tls)
        .timeout_global(Some(PATIENCE))
        .max_redirects(0);
    if is_loopback_url(url) { config.proxy(None) } else { config.https_only(true) }.build().into()
}

impl Site {
    /// In PEM form. It is made when it is first needed.
    fn private_key(&self) -> Result<String> {
        self.accounts.signing_key(|| {
            let der = KeyPair::generate(KeySize::Rsa2048).and_then(|key| key.as_der());
            let der = der.map_err(|_| anyhow!(say!("lti-cannot-make-key")))?;
            Ok(pem::encode(&pem::Pem::new("PRIVATE KEY", der.as_ref())))
        })
    }

    /// With its id.
    fn signing_key(&self) -> Result<(EncodingKey, String)> {
        Ok((
            EncodingKey::from_rsa_pem(self.private_key()?.as_bytes())?,
            short_id(self.public_key()?),
        ))
    }

    /// In PEM form, for a platform that wants it pasted.
    pub fn public_key(&self) -> Result<String> {
        let unfit = || anyhow!(say!("lti-key-damaged"));
        let pair = KeyPair::from_pkcs8(pem::parse(self.private_key()?)?.contents())
            .map_err(|_| unfit())?;
        let der = pair.public_key().as_der().map_err(|_| unfit())?;
        Ok(pem::encode(&pem::Pem::new("PUBLIC KEY", der.as_ref())))
    }

    pub fn key_set(&self) -> Result<JwkSet> {
        let (key, id) = self.signing_key()?;
        let mut public = Jwk::from_encoding_key(&key, Algorithm::RS256)?;
        (public.common.key_id, public.common.public_key_use) =
            (Some(id), Some(PublicKeyUse::Signature));
        Ok(JwkSet { keys: vec![public] })
    }
}
