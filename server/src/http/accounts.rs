//! The routes for accounts, the terms, and what the server offers.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use futures_util::TryStreamExt;
use ludo_api::{Acceptance, CodeRequest, CodeSent, Failure, Features, SignIn, SignedIn, Terms};
use ludo_locales::Language;
use ludo_rooms::Refusal;
use ludo_rooms::http::extract::{Address, Body, Caller, Token};
use ludo_rooms::http::{AcceptLanguage, Created};
use ludo_rooms::limits::SenderRate;
use serde_json::{Value, json};

use crate::reports;
use crate::server::ServerState;

/// What this server offers
#[utoipa::path(get, path = "/features",
    responses((status = 200, description = "Its settings, and what is scheduled", body = Features),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn features(State(server): ServerState) -> Json<Features> {
    Json(server.league.features())
}

/// The current terms and privacy note
#[utoipa::path(get, path = "/terms",
    responses((status = 200, description = "The texts and their version", body = Terms),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn terms(
    State(server): ServerState,
    AcceptLanguage(language): AcceptLanguage,
) -> Json<Terms> {
    let config = &server.settings.config.terms;
    let mut translations = config.translated.clone();
    let texts = translations.get(language.tag()).unwrap_or(&config.texts).clone();
    // An app may speak another language than its browser asks for.
    if texts != config.texts {
        translations
            .entry(Language::default().tag().into())
            .or_insert_with(|| config.texts.clone());
    }
    Json(Terms {
        version: config.version.clone(),
        terms: texts.terms,
        privacy: texts.privacy,
        translations,
    })
}

/// Have a code sent to an address
#[utoipa::path(post, path = "/account/codes", security(("token" = [])), request_body = CodeRequest,
    responses((status = 202, description = "The same, whether or not the address has an account", body = CodeSent),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn send_code(
    State(server): ServerState,
    Address(address): Address,
    Caller(player): Caller,
    AcceptLanguage(language): AcceptLanguage,
    body: Body,
) -> Created<CodeSent> {
    let request: CodeRequest = body.parse()?;
    server.rooms.limits.check_sender(SenderRate::Codes, player.id.as_bytes())?;
    let language = request.language.as_deref().and_then(Language::of).unwrap_or(language);
    server.accounts.send_code(&player, &request, language, address).await?;
    Ok((StatusCode::ACCEPTED, Json(CodeSent { mail: server.settings.delivery() })))
}

/// Sign up or sign in, with a code that this guest asked for
#[utoipa::path(post, path = "/account/session", security(("token" = [])), request_body = SignIn,
    responses((status = 201, description = "The account, and the token to use from now on", body = SignedIn),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn sign_in(
    State(server): ServerState,
    Caller(player): Caller,
    Token(token): Token,
    body: Body,
) -> Created<SignedIn> {
    Ok((StatusCode::CREATED, Json(server.accounts.sign_in(player, token, body.parse()?).await?)))
}

/// Sign this device out
#[utoipa::path(delete, path = "/account/session", security(("token" = [])),
    responses((status = 204, description = "The token no longer works"),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn sign_out(
    State(server): ServerState,
    Caller(player): Caller,
    Token(token): Token,
) -> Result<StatusCode, Refusal> {
    server.accounts.membership.account(&player.id).await?;
    server.accounts.store.revoke(&player.id, &token).await?;
    server.rooms.players.recent.forget_all();
    server.queue.notify_change();
    Ok(StatusCode::NO_CONTENT)
}

/// Accept a new version of the terms
#[utoipa::path(post, path = "/account/terms", security(("token" = [])), request_body = Acceptance,
    responses((status = 204, description = "They are accepted"),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn accept_terms(
    State(server): ServerState,
    Caller(player): Caller,
    body: Body,
) -> Result<StatusCode, Refusal> {
    server.accounts.accept_terms(&player, &body.parse::<Acceptance>()?.version).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Export all that the server keeps about the account
#[utoipa::path(get, path = "/account", security(("token" = [])),
    responses((status = 200, description = "The address, name, rooms, ledger rows and coupons", body = Object),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn export(
    State(server): ServerState,
    Caller(player): Caller,
) -> Result<Json<Value>, Refusal> {
    let account = server.accounts.membership.account(&player.id).await?;
    let mut rooms = Vec::new();
    for code in server.rooms.store.every_room_of(&player.id).await? {
        let record =
            format!("{}{}/rooms/{code}/record", server.settings.rooms.public_url, ludo_api::PREFIX);
        rooms.push(json!({"code": code, "record": record, "earnings": server.league.tables.earnings(code, &player.id).await?}));
    }
    let mut tables = Vec::new();
    for id in server.rooms.tables.ids_of(&player.id).await? {
        let Some(found) = server.rooms.tables.find(id).await? else { continue };
        let table = server.rooms.cache.get(found.room).await?.room().state.table.clone();
        let own = table.members.iter().filter(|member| member.player() == player.id);
        let own = own.map(|own| json!({"name": own.name, "face": own.face, "wins": own.wins}));
        tables.push(json!({"id": id, "name": table.name, "members": own.collect::<Vec<_>>()}));
    }
    let ledger: Vec<_> = server.league.ledger.rows(Some(&player.id)).try_collect().await?;
    let coupons = server.discounts.store.coupons_of(&player.id).await?.into_iter().map(|row| {
        json!({
            "code": row.is_coupon().then_some(row.code), "title": row.title, "price": row.price,
            "state": row.status.name(), "created_at": row.created_at, "expires_at": row.expires_at,
        })
    });
    Ok(Json(json!({
        "player": player, "email": account.email, "verified_at": account.verified_at, "terms": account.terms,
        "is_banned": account.is_banned, "walk_outs": server.accounts.store.walk_outs(&account.mark, 0).await?.0,
        "rooms": rooms, "tables": tables, "ledger": ledger, "coupons": coupons.collect::<Vec<_>>(),
        "reports": reports::made_by(&server.rooms.database, &player.id).await?,
        "push_subscriptions": server.push.store.endpoints_of(&player.id).await?,
    })))
}

/// Delete the account
#[utoipa::path(delete, path = "/account", security(("token" = [])),
    responses((status = 204, description = "Its address, name and tokens are gone"),
        (status = "default", description = "A refusal", body = Failure)))]
pub async fn delete(
    State(server): ServerState,
    Caller(player): Caller,
) -> Result<StatusCode, Refusal> {
    // First, so that no public table seats the player while their rooms are being left.
    server.accounts.membership.account(&player.id).await?;
    server.queue.leave(&player).await?;
    server.rooms.erase_player(&player.id).await.map(|()| StatusCode::NO_CONTENT)
}
