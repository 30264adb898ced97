use std::time::Duration;

use ludo_core::Record;
use reqwest::{Certificate, Client};

use crate::{Call, Reply};

#[derive(Default)]
pub struct Courier(Option<Client>);

impl Courier {
    /// Dropping the future cuts the call off.
    pub fn carry(&mut self, call: Call) -> impl Future<Output = Option<Reply>> + use<> {
        self.0 = self.0.take().or_else(client);
        let client = self.0.clone();
        async move {
            let request = client?.request(call.method.name().parse().ok()?, &call.url);
            let request = request.timeout(Duration::from_millis(call.deadline_ms));
            let mut request =
                call.headers().fold(request, |request, (name, value)| request.header(name, value));
            if let Some(body) = call.body {
                request = request.body(body);
            }
            let mut response = request.send().await.ok()?;
            let retry_after = response.headers().get("retry-after");
            let mut reply = Reply {
                status: response.status().as_u16(),
                retry_after_seconds: retry_after.and_then(|wait| wait.to_str().ok()?.parse().ok()),
                body: Vec::new(),
            };
            while let Some(chunk) = response.chunk().await.ok()? {
                reply.body.extend_from_slice(&chunk);
                // A link can name any server, so none may fill the phone's memory.
                if reply.body.len() > Record::MAX_BYTES {
                    return None;
                }
            }
            Some(reply)
        }
    }
}

/// It brings its own roots, since the system's verifier needs a set-up of its own on Android.
/// It follows no redirect, so a token goes nowhere but to its server.
fn client() -> Option<Client> {
    #[allow(
        deprecated,
        reason = "ring is the provider that builds for phones with no extra tools"
    )]
    rustls::crypto::ring::default_provider().install_default().ok();
    let roots = webpki_root_certs::TLS_SERVER_ROOT_CERTS
        .iter()
        .filter_map(|root| Certificate::from_der(root).ok());
    Client::builder().tls_certs_only(roots).redirect(reqwest::redirect::Policy::none()).build().ok()
}

pub async fn sleep(ms: u64) {
    tokio::time::sleep(Duration::from_millis(ms)).await;
}
