//! Clients that dawdle or crowd in, and proxies.

use std::sync::Arc;
use std::time::Duration;

use ludo_server::Settings;
use reqwest::Method;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

use ludo_test_server::*;

async fn server_with(adjust: impl FnOnce(&mut Settings)) -> TestServer {
    TestServer::open_with(Arc::new(tempfile::tempdir().unwrap()), Script::default(), adjust).await
}

async fn send(server: &TestServer, bytes: &str) -> TcpStream {
    let mut stream = TcpStream::connect(server.url.trim_start_matches("http://")).await.unwrap();
    stream.write_all(bytes.as_bytes()).await.ok();
    stream
}

/// What comes until the server hangs up.
async fn answer(mut stream: TcpStream) -> String {
    let mut bytes = Vec::new();
    drop(
        tokio::time::timeout(Duration::from_secs(60), stream.read_to_end(&mut bytes))
            .await
            .unwrap(),
    );
    String::from_utf8_lossy(&bytes).into()
}

#[tokio::test]
async fn a_request_that_never_ends_is_cut_off_but_a_poll_is_not() {
    let server =
        server_with(|settings| settings.rooms.client_timeout = Duration::from_millis(300)).await;
    for head in ["", "GET /healthz HTTP/1.1\r\nHost: lu"] {
        assert!(!answer(send(&server, head).await).await.contains("200 OK"));
    }
    let half =
        send(&server, "POST /api/v1/guests HTTP/1.1\r\nContent-Length: 14\r\n\r\n{\"name\"").await;
    let refused = answer(half).await;
    assert!(refused.starts_with("HTTP/1.1 408") && refused.contains("too_slow"), "{refused}");

    let patient = server.branch().await;
    let mut guests = patient.guests::<1>().await;
    gather(&mut guests, 0, json!({})).await;
    let poll = format!("GET /api/v1/rooms/{}?after=1&wait=1 HTTP/1.1\r\n\r\n", guests[0].code);
    assert!(answer(send(&server, &poll).await).await.starts_with("HTTP/1.1 204"));
}

#[tokio::test]
async fn a_client_that_never_reads_is_hung_up_on() {
    let server =
        server_with(|settings| settings.rooms.client_timeout = Duration::from_millis(300)).await;
    let (mut stream, requests) =
        (send(&server, "").await, "GET /api/v1/openapi.json HTTP/1.1\r\n\r\n".repeat(1000));
    let asking = async { while stream.write_all(requests.as_bytes()).await.is_ok() {} };
    tokio::time::timeout(Duration::from_secs(60), asking).await.unwrap();
    server.stranger().get("/features").await.ok();
}

#[tokio::test]
async fn a_huge_head_or_body_is_refused_before_it_has_all_come() {
    let server = TestServer::open().await;
    let head = format!("GET /healthz HTTP/1.1\r\nCookie: {}", "a".repeat(64 * 1024));
    assert!(answer(send(&server, &head[..64 * 1024]).await).await.starts_with("HTTP/1.1 431"));
    for (kib, status) in [(63, "HTTP/1.1 200"), (70, "HTTP/1.1 4")] {
        let head = format!(
            "GET /healthz HTTP/1.1\r\nConnection: close\r\nCookie: {}\r\n\r\n",
            "a".repeat(kib * 1024)
        );
        assert!(answer(send(&server, &head).await).await.starts_with(status), "{kib} KiB");
    }
    let body = format!(
        "POST /api/v1/guests HTTP/1.1\r\nContent-Length: 9999999999\r\n\r\n{}",
        "[".repeat(9000)
    );
    assert!(answer(send(&server, &body).await).await.starts_with("HTTP/1.1 413"));
}

#[tokio::test]
async fn an_address_has_3000_connections() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let (server, mut held) = (TestServer::open().await, Vec::new());
    for _ in 0..3000 {
        held.push(send(&server, "GET /api/v1/features HTTP/1.1\r\n\r\n").await);
        assert_eq!(held.last_mut().unwrap().read_u8().await.unwrap(), b'H');
    }
    assert!(server.stranger().try_call(Method::GET, "/features", String::new()).await.is_err());
}

#[tokio::test]
async fn the_forwarded_address_counts_only_from_a_trusted_proxy() {
    for proxies in [&["10.0.0.0/8"][..], &["10.0.0.0/8", "127.0.0.1/32"]] {
        let networks = proxies.iter().map(|network| network.parse().unwrap()).collect();
        let server = server_with(|settings| settings.rooms.trusted_proxies = networks).await;
        let is_served = async |forwarded: &str| {
            let head = "POST /api/v1/guests HTTP/1.1\r\nConnection: close\r\nContent-Length: 12";
            let request =
                format!("{head}\r\nX-Forwarded-For: {forwarded}\r\n\r\n{{\"name\":\"A\"}}");
            answer(send(&server, &request).await).await.starts_with("HTTP/1.1 201")
        };
        // What a client puts first is its own word, and buys it nothing.
        let mut made = 0;
        while is_served(&format!("198.51.100.{}, 203.0.113.1, 10.1.1.1", made % 256)).await {
            made += 1;
            assert!(made < 600);
        }
        assert_eq!(is_served("203.0.113.2").await, proxies.len() == 2);
    }
}
