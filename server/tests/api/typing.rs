//! What an operator types, and the terms in each language.

use std::fs;
use std::process::{Command, Stdio};

use ludo_server::DatabaseLocation;
use serde_json::json;

use crate::binary::run;
use ludo_test_server::*;

#[test]
fn what_is_not_a_path_is_not_made_into_an_sqlite_file() {
    for (typed, cause) in [
        ("postgres:/ludo@localhost/ludo", "two slashes"),
        ("host=localhost dbname=ludo", "postgres://ludo@localhost/ludo"),
        ("~/ludo.db", "whole path"),
        ("sqlite:ludo.db", "path alone"),
        ("", "empty"),
    ] {
        assert!(typed.parse::<DatabaseLocation>().err().unwrap().contains(cause), "{typed}");
    }
}

#[tokio::test]
async fn any_files_name_opens() {
    for name in ["a%20b.db", "C:\\Ludo\\ludo.db", "ñ ?#.db"] {
        let folder = std::sync::Arc::new(tempfile::tempdir().unwrap());
        let file = folder.path().join(name);
        let server = TestServer::open_with(folder, Script::default(), |settings| {
            settings.database = DatabaseLocation::Sqlite(file.clone())
        })
        .await;
        server.guests::<1>().await;
        assert!(fs::metadata(file).unwrap().len() > 0, "{name}");
    }
}

#[tokio::test]
async fn a_sender_with_a_comma_and_an_international_domain_make_a_plain_mail() {
    let server = TestServer::with_league("mail.from = 'Ludo, Inc. <ludo@bücher.example>'").await;
    let [mut ana] = server.guests().await;
    ana.post("/account/codes", json!({"email": "ana@Bücher.example"})).await.ok();
    let outbox = fs::read_dir(file_in(server.folder.path()).with_file_name("outbox"));
    let mail = fs::read_to_string(outbox.unwrap().next().unwrap().unwrap().path()).unwrap();
    assert!(mail.contains("<ludo@xn--bcher-kva.example>"), "{mail}");
    assert_eq!(server.mails()[0].0, "ana@xn--bcher-kva.example");
    server.pass(30 * SECOND).await;
    assert_eq!(
        server.sign_in(&mut ana, "ana@bücher.example").await["account"]["email"],
        "ana@bücher.example"
    );
}

#[tokio::test]
async fn a_command_takes_what_was_meant_or_gives_an_example() {
    let server = TestServer::with_league("").await;
    let mut four = server.members::<4>().await;
    server.table(&mut four).await;
    let add = async |title: &str, day: &str| {
        server
            .order(&format!("offers add --title {title} --price 1 --stock 1 --expires {day}"))
            .await
    };
    assert!(add("Tea", "31/01/2027").await.unwrap_err().contains("as 2027-01-31"));
    assert!(add("Tea", "9999-12-31").await.unwrap_err().contains("9998-12-31"));
    add("-10%", "9998-12-31").await.unwrap();
    let offer = four[0].get("/discounts").await.ok()["offers"][0].clone();
    assert!(offer["title"] == "-10%" && offer["expires_at"].as_u64().unwrap() < 1 << 53);

    server.set_clock("2026-12-01 00:00");
    let prize = async |rest: &str| {
        server.order(&format!("prize {rest} --title Dinner --expires 2027-01-31")).await
    };
    assert!(prize("weekly --period 2026-11").await.unwrap_err().contains("several weeks"));
    assert!(
        server
            .order("export standings weekly --period 2026-11")
            .await
            .unwrap_err()
            .contains("several weeks")
    );
    assert!(
        prize("weekly --period 2026-11-11")
            .await
            .unwrap()
            .starts_with("For the week from Monday 2026-11-09:")
    );
    assert!(prize("monthly --period 2026-11").await.unwrap().starts_with("For the month 2026-11:"));
    for (league, last) in [("weekly", "2026-11-23"), ("monthly", "2026-11")] {
        assert_eq!(four[0].get(&format!("/leagues/{league}")).await.ok()["previous"], last);
    }

    assert!(
        server
            .order("ban playr0@example.org")
            .await
            .unwrap()
            .starts_with("No account has the address")
    );
    assert_eq!(
        server.order("ban player0@example.org").await.unwrap(),
        "player0@example.org is banned"
    );
    assert!(server.order("export ledger --excel").await.unwrap().starts_with("\u{feff}serial,"));
    assert!(run(server.folder.path(), "export ledger").unwrap().starts_with("serial,"));
}

#[tokio::test]
async fn an_export_whose_reader_has_gone_ends_quietly() {
    let server = TestServer::open().await;
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut export = Command::new(env!("CARGO_BIN_EXE_ludo-server"));
    export.args(["export", "ledger"]).env("LUDO_DATABASE", database_in(server.folder.path()));
    let output = export.stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert_eq!(
        (output.status.success(), String::from_utf8(output.stderr).unwrap()),
        (true, String::new())
    );
}

#[tokio::test]
async fn the_terms_come_by_language_and_a_sample_never_translates_the_operators_own() {
    let server = TestServer::open().await;
    let samples = server.stranger().get("/terms").await.ok();
    for language in ludo_locales::Language::all().skip(1) {
        let own = &samples["translations"][language.tag()];
        assert!(
            own["terms"].is_string()
                && own["terms"] != samples["terms"]
                && own["privacy"] != samples["privacy"]
        );
    }

    fs::write(server.folder.path().join("terms.txt"), "Be kind.").unwrap();
    fs::write(server.folder.path().join("es.txt"), "Sé amable.").unwrap();
    let server = server
        .reconfigure("[terms]\nterms = 'terms.txt'\ntranslations.es.terms = 'es.txt'", &mut [])
        .await;
    let terms = server.stranger().get("/terms").await.ok();
    assert_eq!(
        ["es", "pt"].map(|tag| terms["translations"][tag]["terms"].clone()),
        ["Sé amable.", "Be kind."]
    );
}
