//! Sending a `ServiceIntent`.

use ludo_client::{Intent, OnlineIntent, ServiceIntent};
use yew::{Callback, SubmitEvent};

use crate::{bridge, navigation};

pub fn ask(intent: ServiceIntent) {
    bridge::online(OnlineIntent::Service(intent));
}

pub fn asks<E>(intent: ServiceIntent) -> Callback<E> {
    bridge::sends(Intent::Online(OnlineIntent::Service(intent)))
}

/// For a sheet's button.
pub fn closes_and_asks(intent: ServiceIntent) -> Callback<()> {
    Callback::from(move |()| {
        navigation::close_sheet();
        ask(intent.clone());
    })
}

/// For a form. With no intent it is not ready.
pub fn submits(intent: Option<ServiceIntent>) -> Callback<SubmitEvent> {
    Callback::from(move |event: SubmitEvent| {
        event.prevent_default();
        intent.iter().cloned().for_each(ask);
    })
}
