//! The OpenAPI shapes of types that write their own JSON.

use ludo_core::engine::{Finish, Preset, Switch};
use utoipa::openapi::RefOr;
use utoipa::openapi::schema::{ObjectBuilder, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::{Code, Name, REQUEST_ID_LENGTH};

pub struct Rules;
pub struct Action;
pub struct Id;
pub struct RequestId;
pub struct Level;
pub struct Salt;
pub struct Seat;

fn of(kind: Type) -> ObjectBuilder {
    ObjectBuilder::new().schema_type(kind)
}

fn between(min: u8, max: u8) -> ObjectBuilder {
    of(Type::Integer).minimum(Some(min)).maximum(Some(max))
}

fn one_of(names: impl Iterator<Item = &'static str>) -> ObjectBuilder {
    of(Type::String).enum_values(Some(names))
}

impl PartialSchema for Rules {
    fn schema() -> RefOr<Schema> {
        let rules = of(Type::Object)
            .description(Some("A preset, and the options that differ from it. Each preset takes only its own, and Duel none."))
            .property("preset", one_of(Preset::ALL.iter().map(|preset| preset.name())))
            .required("preset")
            .property("pieces", between(2, 4))
            .property("finish", one_of(Finish::ALL.iter().map(|finish| finish.name())));
        Switch::ALL
            .iter()
            .fold(rules, |rules, switch| rules.property(switch.name(), of(Type::Boolean)))
            .into()
    }
}

impl PartialSchema for Action {
    fn schema() -> RefOr<Schema> {
        of(Type::Object)
            .description(Some("Exactly one of roll, move, skip and draw. With two dice a move has its amount in `by`, and `colour` for a player's second colour."))
            .property("roll", between(1, 6))
            .property("move", between(0, 3))
            .property("by", between(1, 20))
            .property("colour", between(0, 3))
            .property("skip", of(Type::Boolean))
            .property("draw", of(Type::Boolean))
            .into()
    }
}

impl PartialSchema for Id {
    fn schema() -> RefOr<Schema> {
        of(Type::String)
            .description(Some("1 to 128 bytes, with no control characters."))
            .pattern(Some(r"^[^\x00-\x1f\x7f-\x9f]{1,128}$"))
            .into()
    }
}

impl PartialSchema for RequestId {
    fn schema() -> RefOr<Schema> {
        let (least, most) = REQUEST_ID_LENGTH.into_inner();
        of(Type::String).min_length(Some(least)).max_length(Some(most)).into()
    }
}

impl PartialSchema for Level {
    fn schema() -> RefOr<Schema> {
        let opponents = ludo_core::engine::Level::ALL
            .iter()
            .filter(|&&level| level != ludo_core::engine::Level::Random);
        one_of(opponents.map(|level| level.name())).into()
    }
}

impl PartialSchema for Salt {
    fn schema() -> RefOr<Schema> {
        of(Type::String)
            .description(Some("Empty for none."))
            .pattern(Some("^([0-9a-f]{32})?$"))
            .into()
    }
}

impl PartialSchema for Seat {
    fn schema() -> RefOr<Schema> {
        between(0, 5).into()
    }
}

impl PartialSchema for Code {
    fn schema() -> RefOr<Schema> {
        of(Type::String).pattern(Some("^[0-9A-HJKMNP-TV-Z]{8}$")).into()
    }
}

impl PartialSchema for Name {
    fn schema() -> RefOr<Schema> {
        let about = "Up to 24 characters as a person counts them, and not only spaces or controls.";
        let shows = r"[^\x00-\x20\x7f-\xa0\u1680\u2000-\u200f\u2028-\u202f\u205f\u2060\u2066-\u2069\u3000\ufeff]";
        of(Type::String).description(Some(about)).min_length(Some(1)).pattern(Some(shows)).into()
    }
}

impl ToSchema for Rules {}
impl ToSchema for Action {}
impl ToSchema for Id {}
impl ToSchema for RequestId {}
impl ToSchema for Level {}
impl ToSchema for Salt {}
impl ToSchema for Seat {}
impl ToSchema for Code {}
impl ToSchema for Name {}
