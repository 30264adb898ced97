//! Runs a [`Client`]: takes its intents, makes the calls that it wants, and hands on its views.

use std::collections::BTreeMap;

use futures_channel::mpsc::{self, UnboundedSender};
use futures_util::future::{AbortHandle, Either, abortable, select};
use futures_util::stream::{FuturesUnordered, StreamExt};

use crate::{Call, Client, Intent, Method, Reply, View};

/// The way in. When the last one is dropped, the client stops and its calls are cut off.
#[derive(Clone)]
pub struct Intents(UnboundedSender<Intent>);

impl Intents {
    pub fn send(&self, intent: Intent) {
        self.0.unbounded_send(intent).ok();
    }
}

/// Spawn the future to start. Each view comes with the number of intents that it takes in.
pub fn run(
    mut client: Client,
    mut show: impl FnMut(u64, View),
) -> (Intents, impl Future<Output = ()>) {
    let (sender, mut intents) = mpsc::unbounded();
    let running = async move {
        let (mut http, mut handled) = (None, 0);
        let (mut replies, mut under_way) =
            (FuturesUnordered::new(), BTreeMap::<u64, AbortHandle>::new());
        loop {
            let next = match replies.is_empty() {
                true => Either::Left(intents.next().await),
                false => match select(intents.next(), replies.next()).await {
                    Either::Left((intent, _)) => Either::Left(intent),
                    Either::Right((reply, _)) => Either::Right(reply),
                },
            };
            let view = match next {
                Either::Left(None) => return,
                Either::Left(Some(intent)) => {
                    handled += 1;
                    client.handle(intent)
                }
                Either::Right(Some(Ok((id, reply)))) => client.receive(id, reply),
                Either::Right(_) => continue,
            };
            show(handled, view);

            // A poll that is no longer wanted would go on counting as contact.
            let unwanted =
                under_way.extract_if(.., |&id, _| client.calls().all(|call| call.id != id));
            unwanted.for_each(|(_, call)| call.abort());
            for call in client.calls() {
                under_way.entry(call.id).or_insert_with(|| {
                    let (http, call) =
                        (http.get_or_insert_with(platform::http).clone(), call.clone());
                    let (reply, handle) =
                        abortable(async move { (call.id, make(http, call).await) });
                    replies.push(reply);
                    handle
                });
            }
        }
    };
    (Intents(sender), running)
}

async fn make(http: Option<reqwest::Client>, call: Call) -> Option<Reply> {
    if call.delay_ms > 0 {
        platform::sleep(call.delay_ms).await;
    }
    let method = match call.method {
        Method::Get => reqwest::Method::GET,
        Method::Post => reqwest::Method::POST,
        Method::Patch => reqwest::Method::PATCH,
    };
    let mut request =
        http?.request(method, call.url).timeout(std::time::Duration::from_millis(call.deadline_ms));
    if let Some(token) = call.token {
        request = request.bearer_auth(token);
    }
    if let Some(body) = call.body {
        request = request.header("content-type", "application/json").body(body);
    }
    let response = platform::uncached(request).send().await.ok()?;
    Some(Reply {
        status: response.status().as_u16(),
        retry_after_seconds: response
            .headers()
            .get("retry-after")
            .and_then(|value| value.to_str().ok()?.parse().ok()),
        body: platform::body(response).await?,
    })
}

#[cfg(target_arch = "wasm32")]
mod platform {
    pub fn http() -> Option<reqwest::Client> {
        Some(reqwest::Client::new())
    }

    pub async fn sleep(ms: u64) {
        gloo::timers::future::TimeoutFuture::new(ms as u32).await;
    }

    /// A browser's cache would also hold one tab's poll back until another's same poll had ended.
    pub fn uncached(request: reqwest::RequestBuilder) -> reqwest::RequestBuilder {
        request.fetch_cache_no_store()
    }

    pub async fn body(response: reqwest::Response) -> Option<Vec<u8>> {
        response.bytes().await.ok().map(Into::into)
    }
}

#[cfg(not(target_arch = "wasm32"))]
mod platform {
    use ludo_core::Record;
    use reqwest::Certificate;

    /// It brings its own roots, since the system's verifier needs a set-up of its own on Android.
    /// It follows no redirect, so a token goes nowhere but to its server.
    pub fn http() -> Option<reqwest::Client> {
        #[allow(
            deprecated,
            reason = "ring is the provider that builds for phones with no extra tools"
        )]
        rustls::crypto::ring::default_provider().install_default().ok();
        let roots = webpki_root_certs::TLS_SERVER_ROOT_CERTS
            .iter()
            .filter_map(|root| Certificate::from_der(root).ok());
        reqwest::Client::builder()
            .tls_certs_only(roots)
            .redirect(reqwest::redirect::Policy::none())
            .build()
            .ok()
    }

    pub async fn sleep(ms: u64) {
        tokio::time::sleep(std::time::Duration::from_millis(ms)).await;
    }

    pub fn uncached(request: reqwest::RequestBuilder) -> reqwest::RequestBuilder {
        request
    }

    /// A link can name any server, so none may fill the phone's memory.
    pub async fn body(mut response: reqwest::Response) -> Option<Vec<u8>> {
        let mut body = Vec::new();
        while let Some(chunk) = response.chunk().await.ok()? {
            body.extend_from_slice(&chunk);
            if body.len() > Record::MAX_BYTES {
                return None;
            }
        }
        Some(body)
    }
}
