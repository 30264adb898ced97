//! The config file, and the operator's commands through the real binary.

use std::fs;
use std::path::Path;

use ludo_server::Config;

use crate::binary::run;
use ludo_test_server::*;

#[tokio::test]
async fn the_example_holds_the_defaults_and_works_with_every_line_switched_on() {
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("config.example.toml");
    assert_eq!(Config::read(&example).unwrap().changed_sections(), [""; 0]);

    let server = TestServer::open().await;
    fs::write(server.folder.path().join("terms.txt"), "\u{feff}Be kind.\r\n").unwrap();
    fs::write(server.folder.path().join("privacy.txt"), "We keep little.").unwrap();
    for file in ["terms.es.txt", "privacy.es.txt"] {
        fs::write(server.folder.path().join(file), "Sé amable.").unwrap();
    }
    let text = fs::read_to_string(example).unwrap().replace("\n# ", "\n## ").replace("\n#", "\n");
    let text = text.replace("key = \"\"", "key = 'a phrase of our own'");
    let text = text.replace("ludo@localhost", "ludo@example.org");
    let server = server.reconfigure(&text, &mut []).await;
    let terms = server.stranger().get("/terms").await.ok();
    assert_eq!([&terms["terms"], &terms["privacy"]], ["Be kind.\n", "We keep little."]);
}

#[test]
fn a_wrong_file_stops_the_start_with_its_line_and_the_cause() {
    let folder = tempfile::tempdir().unwrap();
    for (section, line, cause) in [
        ("league", "pionts = [1]", "unknown field `pionts`"),
        ("league", "points = [1, 3, 6, 10]", "the highest first"),
        ("league", "weekly_from = '2026-02-30 20:00'", "not a date"),
        ("league", "weekly_from = 2026-11-03T20:00:00Z", "no zone"),
        ("public", "time_zone = 'America/Lina'", "America/Lina"),
        ("public", "time_zone = 'UTC-5'", "such as \"America/Lima\""),
        ("league", "weekly_from = '03-11-27 20:00'", "year of four digits"),
        ("terms", "translations.xx = {}", "no language xx"),
        ("credits", "daily_cap = -1", "-1"),
        ("credits", "enabled = yes", "quoted"),
        ("mail", "smtp = 'ftp://ana:hunter2@example.org'", "smtps://"),
        ("mail", "smtp = 'smtps://ana:hunter2#/@example.org'", "password apart"),
        ("mail", "smtp = 'smtps://ana:7602/hunter2@example.org'", "password apart"),
        ("mail", "smtp = 'smtps://ana:7602?hunter2@example.org'", "password apart"),
        ("mail", "smtp = 'smtps://ana:hunter2%56@example.org'", "password apart"),
        ("mail", "smtp = 'smtp://example.org?tls=opportunistic'", "tls=none"),
        ("staff", "key = “hunter2, and then some”", "straight quotes"),
        ("staff", "[staff]", "only once"),
        ("mail", r#"password = "hunter2\secret""#, "with a backslash"),
        ("league", "weekly_from = '2026-11-03'", "with its time"),
        ("mail", "from = 'Ludo'", "Ludo <ludo@example.org>"),
        ("terms", "terms = 'missing.txt'", "cannot read missing.txt"),
        ("staff", "key = 'hunter2'", "at least 16"),
        ("staff", "key = 1234567890123456", "put it in quotes"),
        ("mail", "password = 12345678", "put it in quotes"),
        ("keep", "ended_days = 'forever'", "0 for ever"),
    ] {
        fs::write(folder.path().join("ludo.toml"), format!("# Ours\n[{section}]\n{line}\n"))
            .unwrap();
        let error = run(folder.path(), "--config ludo.toml --listen 127.0.0.1:0").unwrap_err();
        assert!(
            error.contains("ludo.toml, line 3")
                && error.contains(cause)
                && !error.contains("hunter2")
                && !error.contains("12345678"),
            "{line}: {error}"
        );
    }
}

#[tokio::test]
async fn commands_work_beside_a_running_server_and_never_make_a_database() {
    assert!(
        run(tempfile::tempdir().unwrap().path(), "offers list --database missing.sqlite")
            .unwrap_err()
            .contains("there is no database")
    );

    let server = TestServer::with_league("").await;
    let [ana] = server.members().await;
    let add = "offers add --title Café --price 40 --stock 3 --expires 2999-01-31";
    let id = run(server.folder.path(), add).unwrap();
    assert_eq!(ana.get("/discounts").await.ok()["offers"][0]["id"], id.trim());
    assert!(
        run(server.folder.path(), "offers list")
            .unwrap()
            .ends_with("40      3  2999-01-31  Café\n")
    );
    assert!(
        run(server.folder.path(), &add.replace("2999", "2001"))
            .unwrap_err()
            .contains("in the past")
    );
    let prize = "prize all-time --period 2026-11 --title Cup --expires 2999-01-31";
    assert!(run(server.folder.path(), prize).unwrap_err().contains("no periods"));
    assert!(run(server.folder.path(), "ban nobody").unwrap_err().contains("no account"));
}

#[test]
fn a_file_in_utf_16_is_read_like_any_other() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let read = |bytes: Vec<u8>| {
        fs::write(&file, bytes).unwrap();
        Config::read(file.path())
    };
    let text = "\u{feff}# Año nuevo\r\n[credits]\r\ndaily_cap = 7\r\n";
    let wide = read(text.encode_utf16().flat_map(u16::to_le_bytes).collect()).unwrap();
    assert!(wide == read(text.into()).unwrap() && wide.changed_sections() == ["[credits]"]);
    assert!(read(b"# A\xf1o".into()).err().unwrap().to_string().contains("UTF-8"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_command_that_falls_back_on_the_default_database_names_it() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("ludo-server/ludo.sqlite");
    fs::create_dir(file.parent().unwrap()).unwrap();
    fs::write(&file, include_bytes!("../data/database-5.sqlite")).unwrap();
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_ludo-server"));
    command.args(["offers", "list"]).env("XDG_DATA_HOME", folder.path());
    let said = String::from_utf8(command.output().unwrap().stderr).unwrap();
    assert!(said.contains(&format!("the default database, {}", file.display())), "{said}");
}

fn read(text: &str) -> Result<Config, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    Config::read(file.path()).map_err(|error| format!("{error:#}"))
}

#[test]
fn a_date_is_read_in_each_usual_form() {
    for typed in
        ["'2026-11-03 20:00'", "'2026-11-03T20:00'", "'2026-11-03T20:00:00'", "2026-11-03T20:00:00"]
    {
        let config = read(&format!("league.weekly_from = {typed}")).unwrap();
        assert_eq!(config.changed_sections(), [""; 0], "{typed} is the default");
    }
}

#[test]
fn mail_settings_that_cannot_work_together_stop_the_start() {
    let from = "from = 'ludo@example.org'";
    for (mail, cause) in [
        ("smtp = 'smtps://example.org'".into(), "mail.from is still"),
        (format!("smtp = 'smtps://ana@example.org'\n{from}"), "give mail.password"),
        (format!("smtp = 'smtps://example.org'\npassword = 'a'\n{from}"), "needs a user"),
        (
            format!("smtp = 'smtps://ana:b@example.org'\npassword = 'a'\n{from}"),
            "keep only the second",
        ),
    ] {
        let error = read(&format!("[mail]\n{mail}")).err().unwrap();
        assert!(error.contains(cause), "{error}");
    }
}

#[cfg(unix)]
#[test]
fn a_file_with_no_end_is_refused_at_the_limit() {
    let error = Config::read(Path::new("/dev/zero")).err().unwrap().to_string();
    assert!(error.contains("larger than 64 KiB"), "{error}");
}
