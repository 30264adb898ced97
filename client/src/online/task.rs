//! The changes that a player can ask of a server, each with its request and its reply.

use ludo_api::{
    Acceptance, ActionRequest, Code, CodeRequest, CodeSent, Discounts, Fault, Handover, Joining,
    Name, Naming, NewOfferRequest, NewRoom, OnlinePlayer, Report, Room, RoomAction, Search,
    Session, SignIn, SignedIn,
};

use super::http::{Method, Request};
use crate::json::{ReadError, parse};
use crate::view::Trouble;

/// What an [`Operation`](super::operation::Operation) is to do.
#[derive(Clone)]
pub enum Task {
    Create(NewRoom),
    Join(Code, Joining),
    AddCompanion(Code, Name),
    Act(Code, ActionRequest),
    OfferHandover {
        opens_app: bool,
    },
    /// With the hand-over's own code.
    Redeem(String),
    SendCode(CodeRequest),
    SignIn(SignIn),
    AcceptTerms(Acceptance),
    Rename(Name),
    Export,
    DeleteAccount,
    Search,
    CancelSearch,
    RequestOffer(Code),
    CancelRequest(Code),
    Report(Report),
}

/// What the server gave for a task.
pub enum Reply {
    Room(Box<Room>),
    Handover(String),
    Session(Session),
    SignedIn(SignedIn),
    Player(OnlinePlayer),
    /// The account's data, as a file.
    Export(String),
    Search(Search),
    Discounts(Discounts),
    Nothing,
}

impl Task {
    /// `id` is the one by which the server knows a repeat. `to` makes a GET of a path.
    pub fn request(&self, id: &str, to: &dyn Fn(&str) -> Request) -> Request {
        use Method::{Delete, Patch, Post};
        let request_id = Some(id.to_owned());
        match self.clone() {
            Self::Create(room) => to("/rooms").sending(Post, &NewRoom { id: request_id, ..room }),
            Self::Join(code, body) => to(&format!("/rooms/{code}/join")).sending(Post, &body),
            Self::AddCompanion(code, name) => {
                to(&format!("/rooms/{code}/companions")).sending(Post, &Naming { name })
            }
            Self::Act(code, body) => to(&format!("/rooms/{code}/actions")).sending(Post, &body),
            Self::OfferHandover { .. } => to("/handovers").sending(Post, &()),
            Self::Redeem(code) => {
                to("/handovers/redeem").sending(Post, &Handover { code, request_id })
            }
            Self::SendCode(body) => {
                to("/account/codes").sending(Post, &CodeRequest { request_id, ..body })
            }
            Self::SignIn(body) => {
                to("/account/session").sending(Post, &SignIn { request_id, ..body })
            }
            Self::AcceptTerms(body) => to("/account/terms").sending(Post, &body),
            Self::Rename(name) => to("/me").sending(Patch, &Naming { name }),
            Self::Report(body) => to("/reports").sending(Post, &body),
            Self::Export => to("/account"),
            Self::DeleteAccount => to("/account").sending(Delete, &()),
            Self::Search => to("/queue").sending(Post, &()),
            Self::CancelSearch => to("/queue").sending(Delete, &()),
            Self::RequestOffer(offer) => {
                to("/discounts/requests").sending(Post, &NewOfferRequest { id: id.into(), offer })
            }
            Self::CancelRequest(code) => {
                to(&format!("/discounts/requests/{code}")).sending(Delete, &())
            }
        }
    }

    pub fn read_reply(&self, text: &str) -> Result<Reply, ReadError> {
        Ok(match self {
            Self::Create(_) | Self::Join(..) | Self::AddCompanion(..) | Self::Act(..) => {
                Reply::Room(parse::<Room>(text)?.into())
            }
            Self::OfferHandover { .. } => Reply::Handover(parse::<Handover>(text)?.code),
            Self::Redeem(_) => Reply::Session(parse(text)?),
            Self::SendCode(_) => parse::<CodeSent>(text).map(|_| Reply::Nothing)?,
            Self::SignIn(_) => Reply::SignedIn(parse(text)?),
            Self::Rename(_) => Reply::Player(parse(text)?),
            Self::Export => Reply::Export(format!("{:#}", parse::<serde_json::Value>(text)?)),
            Self::Search | Self::CancelSearch => Reply::Search(parse(text)?),
            Self::RequestOffer(_) | Self::CancelRequest(_) => Reply::Discounts(parse(text)?),
            Self::AcceptTerms(_) | Self::DeleteAccount | Self::Report(_) => Reply::Nothing,
        })
    }

    pub fn action(&self) -> Option<&RoomAction> {
        if let Self::Act(_, request) = self { Some(&request.action) } else { None }
    }

    /// The notice for a refusal in or about a room. None where the refreshed room says it all.
    pub fn trouble(&self, fault: Fault) -> Option<Trouble> {
        match (fault, self.action()) {
            (Fault::Unauthorized, _) => Some(Trouble::SignedOut),
            (Fault::Banned, _) => Some(Trouble::Banned),
            (
                Fault::Stale | Fault::NotHost,
                Some(
                    RoomAction::Start { .. } | RoomAction::Swap { .. } | RoomAction::Remove { .. },
                ),
            ) => Some(Trouble::SeatsChanged),
            (Fault::Stale | Fault::NotYourTurn | Fault::NoSuchRoom, _)
            | (_, Some(RoomAction::Salt { .. })) => None,
            // The offer or the wait was over by the time that the answer came.
            (
                Fault::IllegalAction,
                Some(RoomAction::AnswerDraw { .. } | RoomAction::StandIn { .. }),
            ) => None,
            (Fault::NotHost, None | Some(RoomAction::Rematch)) => Some(Trouble::OnlyHost),
            (Fault::RoomFull, Some(RoomAction::Change { .. })) => Some(Trouble::TooFewSeats),
            (Fault::NotHost, Some(_)) => Some(Trouble::SeatsChanged),
            (Fault::MembersOnly, _) => Some(Trouble::MembersOnly),
            (Fault::TableFull, None) => Some(Trouble::TooManyMembers),
            (Fault::TableFull, Some(_)) => Some(Trouble::TableIsWornOut),
            (Fault::RoomFull, _) => Some(Trouble::RoomFull),
            (Fault::Started, _) => Some(Trouble::Started),
            (Fault::TooManyRooms, _) => Some(Trouble::TooManyRooms),
            (Fault::NoSuchHandover, _) => Some(Trouble::HandoverSpent),
            _ => Some(Trouble::Refused),
        }
    }
}
