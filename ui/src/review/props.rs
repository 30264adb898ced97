//! What the parts of a review are given.

use std::rc::Rc;

use ludo_client::view::Review;
use yew::prelude::*;

use crate::cast::Cast;

#[derive(PartialEq, Properties)]
pub struct FindingsProps {
    pub cast: Cast,
    pub review: Rc<Review>,
}
