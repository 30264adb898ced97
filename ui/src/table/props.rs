//! What the parts of the table are given, and how they answer.

use std::rc::Rc;

use ludo_client::view::TableView;
use ludo_client::{Intent, Settings, TableIntent};
use yew::prelude::*;

use crate::bridge;

#[derive(PartialEq, Properties)]
pub struct SheetProps {
    pub view: Rc<TableView>,
    pub settings: Settings,
}

#[derive(PartialEq, Properties)]
pub struct ViewProps {
    pub view: Rc<TableView>,
}

/// Sends an intent in answer to this view.
pub fn answer(view: &TableView) -> Callback<TableIntent> {
    let view = view.number;
    Callback::from(move |intent| bridge::send(Intent::AtTable { view, intent }))
}
