//! What a component draws when it has nothing to show.

use yew::prelude::*;

/// An empty text, since a component must never be without a node. Yew 0.23 panics if the node after
/// such a component goes in the same render as one before it comes (yewstack/yew#4092).
pub fn nothing() -> Html {
    "".into()
}
