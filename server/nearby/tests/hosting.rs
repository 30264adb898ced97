//! A host on loopback, with its owner's calls and its guests' real requests.

use std::net::{SocketAddr, TcpListener};
use std::sync::atomic::Ordering::Relaxed;

use ludo_nearby::Nearby;
use ludo_rooms::http::{Bundle, BundleFile};
use ludo_test_server::{ApiResponse, DAY, Guest, SECOND, Script};
use serde_json::{Value, json};

struct NoFiles;

impl Bundle for NoFiles {
    fn file(&self, _: &str) -> Option<BundleFile> {
        None
    }
}

struct Owner {
    nearby: Nearby,
    address: SocketAddr,
    script: Script,
    token: Option<String>,
    _folder: tempfile::TempDir,
}

impl Owner {
    async fn at(address: SocketAddr) -> Self {
        let (folder, script) = (tempfile::tempdir().unwrap(), Script::default());
        let file = folder.path().join("rooms.sqlite");
        let nearby = Nearby::open(&file, NoFiles, script.clone(), Some(address)).await.unwrap();
        let mut owner = Self { nearby, address, script, token: None, _folder: folder };
        owner.token =
            owner.post("/guests", json!({"name": "Eva"})).await["token"].as_str().map(Into::into);
        owner
    }

    /// With a lobby in which one guest sits.
    async fn with_guest() -> (Self, Guest) {
        let owner = Self::at(free_port().local_addr().unwrap()).await;
        let url = owner.post("/hosting", json!({})).await["address"]["Ok"].clone();
        let [mut ana] = Guest::many(url.as_str().unwrap()).await;
        let room = owner.post("/rooms", json!({"mode": "private"})).await;
        ana.code = room["code"].as_str().unwrap().into();
        assert_eq!(
            ana.join().await.ok()["link"],
            format!("http://{}/j/{}", owner.address, ana.code)
        );
        (owner, ana)
    }

    async fn call(&self, method: &str, path: &str, body: Value) -> Value {
        let path = format!("/api/v1{path}");
        let (status, body) =
            self.nearby.call(method, &path, self.token.as_deref(), body.to_string()).await.unwrap();
        ApiResponse(status, body.parse().unwrap_or_default()).ok()
    }

    async fn post(&self, path: &str, body: Value) -> Value {
        self.call("POST", path, body).await
    }
}

fn free_port() -> TcpListener {
    TcpListener::bind("127.0.0.1:0").unwrap()
}

async fn claim(guest: &Guest, seat: u8, id: &str) -> ApiResponse {
    guest.post("/rooms/CODE/claims", json!({"seat": seat, "request_id": id.repeat(32)})).await
}

#[tokio::test]
async fn it_listens_only_while_hosting_and_says_why_it_cannot() {
    let taken = free_port();
    let owner = Owner::at(taken.local_addr().unwrap()).await;
    let port_in_use = json!({"Err": {"port_in_use": owner.address.port()}});
    assert_eq!(owner.post("/hosting", json!({})).await["address"], port_in_use);
    drop(taken);
    for has_slept in [false, true] {
        let hosting = owner.post("/hosting", json!({ "has_slept": has_slept })).await;
        let guest = Guest::stranger(hosting["address"]["Ok"].as_str().unwrap());
        guest.get("/me").await.is(401, "unauthorized");
    }
    owner.call("DELETE", "/hosting", json!({})).await;
    assert!(std::net::TcpStream::connect(owner.address).is_err());

    let everywhere = Owner::at("0.0.0.0:7421".parse().unwrap()).await;
    assert_eq!(
        everywhere.post("/hosting", json!({})).await["address"],
        json!({"Err": "no_network"})
    );
}

#[tokio::test]
async fn a_guest_opens_no_room_answers_no_claim_and_finds_nothing_but_rooms() {
    let (owner, ana) = Owner::with_guest().await;
    for path in ["/rooms", "/hosting", "/hosting/answers"] {
        ana.post(path, json!({"mode": "private", "number": 1, "accept": true}))
            .await
            .is(403, "not_host");
    }
    ana.delete("/hosting").await.is(403, "not_host");
    for path in ["/features", "/account", "/push/key"] {
        ana.get(path).await.is(404, "no_such_route");
    }
    for _ in 2..30 {
        ana.post("/guests", json!({"name": "Omar"})).await.ok();
    }
    ana.post("/guests", json!({"name": "Omar"})).await.is(409, "room_full");
    assert_eq!(owner.post("/hosting", json!({})).await["is_idle"], false);
    owner.script.now.fetch_add(DAY, Relaxed);
    ana.post("/guests", json!({"name": "Omar"})).await.ok();
}

#[tokio::test]
async fn only_the_claim_that_the_host_accepts_gets_the_seat() {
    let (owner, ana) = Owner::with_guest().await;
    let mut stranger = ana.clone();
    stranger.token = None;
    for seat in [0, 2] {
        claim(&stranger, seat, "x").await.is(422, "illegal_action");
    }
    for (id, accept) in [("a", false), ("b", true)] {
        let number = claim(&stranger, 1, id).await.ok()["number"].clone();
        assert_eq!(claim(&stranger, 1, id).await.ok()["number"], number);
        let shown = owner.post("/hosting", json!({})).await["claim"].clone();
        assert_eq!(shown, json!({"number": number, "name": "Ana"}));
        assert_eq!(ana.see().await["you"], 1);
        // A second tap, on the other button, changes nothing.
        for accept in [accept, !accept] {
            owner.post("/hosting/answers", json!({"number": number, "accept": accept})).await;
        }
    }
    assert_eq!(claim(&stranger, 1, "a").await.ok(), json!({"state": "refused"}));
    stranger.token =
        claim(&stranger, 1, "b").await.ok()["session"]["token"].as_str().map(Into::into);
    assert_eq!(stranger.see().await["you"], 1);
    ana.get("/me").await.is(401, "unauthorized");
}

#[tokio::test]
async fn few_claims_wait_and_one_that_is_given_up_goes() {
    let (owner, ana) = Owner::with_guest().await;
    for id in 0..8 {
        claim(&ana, 1, &id.to_string()).await.ok();
    }
    claim(&ana, 1, "x").await.is(429, "rate_limited");
    owner.script.now.fetch_add(5 * SECOND, Relaxed);
    assert_eq!(owner.post("/hosting", json!({})).await["claim"], Value::Null);
}

#[tokio::test]
async fn a_claim_leaves_the_turns_clock_as_the_open_pages_know_it() {
    let (owner, ana) = Owner::with_guest().await;
    let start = json!({"type": "start", "id": "start", "version": ana.see().await["version"]});
    let whole = owner.post(&format!("/rooms/{}/actions", ana.code), start).await["ms_left"].clone();
    owner.script.now.fetch_add(10 * SECOND, Relaxed);
    // Two players sit opposite each other once the game has started.
    claim(&ana, 2, "a").await.ok();
    assert_eq!(ana.see().await["ms_left"], whole.as_u64().unwrap() - 10 * SECOND);
}

/// macOS has only the one loopback address.
#[cfg(target_os = "linux")]
#[tokio::test]
async fn an_overheard_token_or_hand_over_is_no_good_from_another_address() {
    let (_owner, ana) = Owner::with_guest().await;
    let mut listener = ana.clone().at_address([127, 0, 0, 2].into());
    for path in ["/me", "/rooms/CODE?after=0"] {
        listener.get(path).await.is(401, "unauthorized");
    }
    listener
        .post("/rooms/CODE/actions", json!({"id": "a", "type": "leave"}))
        .await
        .is(401, "unauthorized");

    let handover = ana.post("/handovers", json!({})).await.ok();
    listener.token = None;
    listener.token =
        listener.post("/handovers/redeem", handover).await.ok()["token"].as_str().map(Into::into);
    listener.get("/me").await.is(401, "unauthorized");
    assert_eq!(ana.see().await["you"], 1);
}

#[tokio::test]
async fn a_week_later_the_bare_address_leads_to_the_table_and_a_member_asks_for_their_seat_by_name()
{
    let (owner, ana) = Owner::with_guest().await;
    let actions = format!("/rooms/{}/actions", ana.code);
    owner
        .post(&actions, json!({"type": "start", "id": "1", "version": ana.see().await["version"]}))
        .await;
    ana.does("leave").await.ok();
    owner.post(&actions, json!({"type": "leave", "id": "2"})).await;
    owner.script.now.fetch_add(7 * DAY, Relaxed);

    let mut stream = std::net::TcpStream::connect(owner.address).unwrap();
    let page = tokio::task::spawn_blocking(move || {
        let request =
            b"GET / HTTP/1.1\r\nhost: x\r\naccept: text/html\r\nconnection: close\r\n\r\n";
        std::io::Write::write_all(&mut stream, request).unwrap();
        std::io::read_to_string(stream).unwrap()
    });
    assert!(page.await.unwrap().contains(&format!("location: j/{}", ana.code)));

    let mut phone = Guest::stranger(&ana.url);
    phone.code = ana.get("/tables/CODE").await.ok()["code"].as_str().unwrap().into();
    let named = |name: &str| json!({"name": name, "request_id": "a".repeat(32)});
    phone.post("/rooms/CODE/claims", named("Eva")).await.is(422, "illegal_action");
    let number = phone.post("/rooms/CODE/claims", named(" ANA")).await.ok()["number"].clone();
    owner.post("/hosting/answers", json!({"number": number, "accept": true})).await;
    let granted = phone.post("/rooms/CODE/claims", named(" ANA")).await.ok();
    phone.token = granted["session"]["token"].as_str().map(Into::into);
    assert_eq!(phone.join().await.ok()["table"]["you"], 2);
}
