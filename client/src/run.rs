//! Runs a [`Client`]: takes its intents, makes its calls, has its questions answered, and hands
//! on its views.

use std::collections::BTreeMap;

use futures_channel::mpsc::{self, UnboundedSender};
use futures_util::future::{AbortHandle, abortable};
use futures_util::select_biased;
use futures_util::stream::{FuturesUnordered, StreamExt};
use ludo_thinker::{Answer, Question};

use crate::thinker::Thinker;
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
        let (thinker, mut answers) = (Thinker::default(), FuturesUnordered::new());
        loop {
            let view = select_biased! {
                intent = intents.next() => {
                    let Some(intent) = intent else { return };
                    handled += 1;
                    Some(client.handle(intent))
                }
                reply = replies.select_next_some() => {
                    Result::ok(reply).map(|(id, reply)| client.receive(id, reply))
                }
                (question, answer) = answers.select_next_some() => client.hear(&question, answer),
            };
            if let Some(view) = view {
                show(handled, view);
            }

            if answers.is_empty() {
                match client.question() {
                    Some((question, delay_ms)) => {
                        answers.push(think(thinker.ask(&question), question, delay_ms));
                    }
                    None if client.expects_questions() => thinker.wake(),
                    None => {}
                }
            }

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

async fn think(
    answer: impl Future<Output = Option<Answer>>,
    question: Question,
    delay_ms: u64,
) -> (Question, Option<Answer>) {
    if delay_ms > 0 {
        platform::sleep(delay_ms).await;
    }
    (question, answer.await)
}

async fn make(http: Option<reqwest::Client>, call: Call) -> Option<Reply> {
    if call.delay_ms > 0 {
        platform::sleep(call.delay_ms).await;
    }
    let method = match call.method {
        Method::Get => reqwest::Method::GET,
        Method::Post => reqwest::Method::POST,
        Method::Patch => reqwest::Method::PATCH,
        Method::Delete => reqwest::Method::DELETE,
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
