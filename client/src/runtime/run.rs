//! The loop around a [`Client`].

use std::collections::VecDeque;

use futures_channel::mpsc::{self, UnboundedSender};
use futures_util::future::{AbortHandle, abortable};
use futures_util::select_biased;
use futures_util::stream::{FuturesUnordered, StreamExt};
use serde::{Deserialize, Serialize};

use super::{Archive, HttpClient, Thinker, sleep};
use crate::{Client, Effect, Input, Intent, View};

/// The way in. When the last one is dropped, the client stops and its requests are cut off.
#[derive(Clone)]
pub struct Intents(UnboundedSender<Intent>);

impl Intents {
    pub fn send(&self, intent: Intent) {
        if self.0.unbounded_send(intent).is_err() {
            log::error!("an intent came after the client had stopped");
        }
    }
}

/// The effects that only the UI can carry out.
#[derive(Serialize, Deserialize)]
pub enum Output {
    /// With how many intents had been handled when it was made.
    View(u64, Box<View>),
    OpenAddress(String),
    /// Its name, and its JSON.
    SaveFile(String, String),
}

/// Spawn the future to start.
pub fn run(
    mut client: Client,
    archive: Archive,
    mut http: HttpClient,
    mut output: impl FnMut(Output),
) -> (Intents, impl Future<Output = ()>) {
    let (sender, mut intents) = mpsc::unbounded();
    let running = async move {
        let (thinker, mut handled) = (Thinker::default(), 0);
        let (mut responses, mut under_way) =
            (FuturesUnordered::new(), Vec::<(u64, AbortHandle)>::new());
        let (mut archived, mut to_archive) = (FuturesUnordered::new(), VecDeque::new());
        let mut answers = FuturesUnordered::new();
        loop {
            let input = select_biased! {
                intent = intents.next() => {
                    let Some(intent) = intent else { return };
                    handled += 1;
                    Input::Intent(intent)
                }
                response = responses.select_next_some() => {
                    // One that was cut off has no response.
                    let Ok((id, result)) = response else { continue };
                    under_way.retain(|(sent, _)| *sent != id);
                    Input::Response(id, result)
                }
                input = archived.select_next_some() => input,
                answer = answers.select_next_some() => Input::Answer(answer),
            };
            for effect in client.update(input) {
                match effect {
                    Effect::Render(view) => output(Output::View(handled, view)),
                    Effect::OpenAddress(address) => output(Output::OpenAddress(address)),
                    Effect::SaveFile { name, text } => output(Output::SaveFile(name, text)),
                    Effect::Send(id, request) => {
                        let result = after(request.delay_ms, http.send(request));
                        let (response, handle) = abortable(async move { (id, result.await) });
                        responses.push(response);
                        under_way.push((id, handle));
                    }
                    Effect::Cancel(id) => {
                        under_way
                            .extract_if(.., |(sent, _)| *sent == id)
                            .for_each(|(_, request)| request.abort());
                    }
                    Effect::Archive(id, request) => to_archive.push_back((id, request)),
                    Effect::Think { question, delay_ms } => {
                        answers.push(after(delay_ms, thinker.ask(question)))
                    }
                }
            }
            if archived.is_empty()
                && let Some((id, request)) = to_archive.pop_front()
            {
                let result = archive.run(request);
                archived.push(async move { Input::Archived(id, result.await) });
            }
        }
    };
    (Intents(sender), running)
}

async fn after<T>(delay_ms: u64, work: impl Future<Output = T>) -> T {
    if delay_ms > 0 {
        sleep(delay_ms).await;
    }
    work.await
}
