//! What the parts of a review are given.

use std::rc::Rc;

use ludo_client::presentation::Cast;
use ludo_client::view::Review;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct FindingsProps {
    pub cast: Cast,
    pub review: Rc<Review>,
}
