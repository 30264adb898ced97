//! Runs a [`Client`]: takes its intents, makes its calls, has its questions answered, and hands
//! on its views.

use std::collections::BTreeMap;

use futures_channel::mpsc::{self, UnboundedSender};
use futures_util::future::{AbortHandle, abortable};
use futures_util::select_biased;
use futures_util::stream::{FuturesUnordered, StreamExt};

use crate::courier::{self, Courier};
use crate::thinker::Thinker;
use crate::{Client, Intent, View};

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
        let (mut courier, mut handled, mut rehearsed) = (Courier::default(), 0, None);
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
                (question, answer) = answers.select_next_some() => {
                    let is_real = rehearsed.as_ref() != Some(&question);
                    is_real.then(|| client.hear(&question, answer)).flatten()
                }
            };
            if let Some(view) = view {
                show(handled, view);
            }

            if answers.is_empty() {
                let rehearsal = client.rehearsal().filter(|new| rehearsed.as_ref() != Some(new));
                if rehearsal.is_some() {
                    rehearsed.clone_from(&rehearsal);
                }
                let next = rehearsal.map(|rehearsal| (rehearsal, 0)).or_else(|| client.question());
                if let Some((question, delay_ms)) = next {
                    let answer = after(delay_ms, thinker.ask(&question));
                    answers.push(async { (question, answer.await) });
                }
            }

            // A poll that is no longer wanted would go on counting as contact.
            let unwanted =
                under_way.extract_if(.., |&id, _| client.calls().all(|call| call.id != id));
            unwanted.for_each(|(_, call)| call.abort());
            for call in client.calls() {
                under_way.entry(call.id).or_insert_with(|| {
                    let (id, reply) = (call.id, after(call.delay_ms, courier.carry(call.clone())));
                    let (reply, handle) = abortable(async move { (id, reply.await) });
                    replies.push(reply);
                    handle
                });
            }
        }
    };
    (Intents(sender), running)
}

async fn after<T>(delay_ms: u64, work: impl Future<Output = T>) -> T {
    if delay_ms > 0 {
        courier::sleep(delay_ms).await;
    }
    work.await
}
