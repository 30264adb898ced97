//! What a table earns in points and credits, and their edges.

use futures_util::future::join_all;
use serde_json::{Value, json};

use ludo_core::engine::Seat;
use ludo_test_server::*;

fn amounts(earnings: &Value) -> [u64; 3] {
    ["weekly", "monthly", "credits"].map(|book| earnings[book]["amount"].as_u64().expect("a grant"))
}

pub async fn ledger(server: &TestServer) -> Vec<String> {
    server.order("export ledger").await.unwrap().lines().skip(1).map(Into::into).collect()
}

#[tokio::test]
async fn a_whole_game_gives_points_by_place_and_twenty_credits_each() {
    let mut server = TestServer::with_league("").await;
    server.script.opening = None;
    let server = server.restart(0, &mut []).await;
    let mut four = server.members::<4>().await;
    server.seat(&mut four, 1).await;
    four[0].get("/rooms/CODE/earnings").await.is(409, "not_over");
    server.finish(&four, 120 * SECOND).await;
    assert_eq!(four[0].earnings().await["state"], "pending");
    let discounts = four[0].get("/discounts").await.ok();
    assert_eq!((&discounts["pending"], &discounts["balance"]), (&json!(20), &json!(0)));

    server.inner.league.process_tables().await.unwrap();
    let places = four[0].see().await["game"]["places"].clone();
    for (seat, guest) in four.iter().enumerate() {
        let points = [10, 6, 3, 1][places[seat].as_u64().unwrap() as usize - 1];
        assert_eq!(amounts(&guest.earnings().await), [points, points, 20]);
        assert_eq!(guest.balance().await, 20);
        for league in ["weekly", "monthly", "all_time"] {
            let standings = guest.get(&format!("/leagues/{league}")).await.ok();
            assert_eq!(
                (&standings["you"]["rank"], &standings["you"]["points"]),
                (&places[seat], &json!(points))
            );
            assert_eq!(standings["tables_used"], 1);
            assert!(!standings.to_string().contains('@'));
        }
    }
}

#[tokio::test]
async fn a_shared_place_earns_its_points_and_equal_totals_share_a_rank() {
    let mut server = TestServer::with_league("").await;
    let pieces = &mut server.script.opening.as_mut().unwrap().pieces;
    pieces[Seat::Yellow] = pieces[Seat::Green].clone();
    let server = server.restart(0, &mut []).await;
    let mut four = server.members::<4>().await;
    server.table(&mut four).await;
    let rows = four[0].get("/leagues/weekly").await.ok()["rows"].clone();
    let lines = rows.as_array().unwrap().iter().map(|row| json!([row["rank"], row["points"]]));
    assert_eq!(lines.collect::<Value>(), json!([[1, 10], [2, 6], [2, 6], [4, 1]]));
}

#[tokio::test]
async fn credits_need_120_seconds_and_six_rolls() {
    let server = TestServer::with_league(REGULARS).await;
    let mut four = server.members::<4>().await;
    for (ms, red_rolls, red, green) in [
        (
            120 * SECOND - 1,
            7,
            json!({"why": "too_short", "limit": 120}),
            json!({"why": "too_short", "limit": 120}),
        ),
        (120 * SECOND, 7, json!(null), json!(null)),
        (120 * SECOND, 6, json!(null), json!({"why": "too_few_rolls", "limit": 6})),
    ] {
        server.seat(&mut four, red_rolls).await;
        server.finish(&four, ms).await;
        server.inner.league.process_tables().await.unwrap();
        for (guest, withheld, points) in [(&four[0], red, 10), (&four[1], green, 6)] {
            let earnings = guest.earnings().await;
            assert_eq!(
                amounts(&earnings),
                [points, points, if withheld.is_null() { 20 } else { 0 }]
            );
            assert_eq!(earnings["credits"]["withheld"], withheld);
        }
    }
}

#[tokio::test]
async fn the_eleventh_table_and_each_cap() {
    let server = TestServer::with_league(REGULARS).await;
    let mut four = server.members::<4>().await;
    let mut told = Vec::new();
    for (day, tables) in [("09", 6), ("10", 5), ("11", 5), ("12", 1), ("16", 1)] {
        server.set_clock(&format!("2026-11-{day} 12:00"));
        for _ in 0..tables {
            server.table(&mut four).await;
            let earnings = four[0].earnings().await;
            let why =
                |book: &str| earnings[book]["withheld"]["why"].as_str().unwrap_or("yes").to_owned();
            told.push(["weekly", "monthly", "credits"].map(why).join(" "));
        }
    }
    let runs: Vec<_> =
        told.chunk_by(PartialEq::eq).map(|run| (run.len(), run[0].as_str())).collect();
    assert_eq!(
        runs,
        [
            (5, "yes yes yes"),
            (1, "yes yes daily_cap"),
            (4, "yes yes yes"),
            (6, "tables_used tables_used yes"),
            (1, "tables_used tables_used weekly_cap"),
            (1, "yes tables_used yes"),
        ]
    );
    assert_eq!(four[0].balance().await, 320);
    for (league, tables) in
        [("weekly?period=2026-11-15", 10), ("weekly", 1), ("monthly", 10), ("all_time", 11)]
    {
        let standings = four[0].get(&format!("/leagues/{league}")).await.ok();
        let points: i64 = standings["rows"]
            .as_array()
            .unwrap()
            .iter()
            .map(|row| row["points"].as_i64().unwrap())
            .sum();
        assert_eq!((&standings["tables_used"], points), (&json!(tables), 20 * tables), "{league}");
    }
}

#[tokio::test]
async fn the_operators_figures_apply_and_a_cap_can_leave_a_part() {
    let config = format!(
        "{REGULARS}[league]\npoints = [7, 2, 1, 0]\n[credits]\nper_table = 30\ndaily_cap = 45"
    );
    let server = TestServer::with_league(&config).await;
    let mut four = server.members::<4>().await;
    for expected in [[7, 7, 30], [7, 7, 15]] {
        server.table(&mut four).await;
        assert_eq!(amounts(&four[0].earnings().await), expected);
    }
    assert_eq!(four[3].get("/leagues/weekly").await.ok()["tables_used"], 2);
}

#[tokio::test]
async fn a_benefit_counts_only_tables_that_start_once_it_is_open() {
    let server = TestServer::with_league(REGULARS).await;
    server.set_clock("2026-10-31 12:00");
    let mut four = server.members::<4>().await;
    for (start, expected, is_open) in [
        ("2026-10-31 23:59", [0, 0, 0], false),
        ("2026-11-03 19:59", [0, 10, 0], false),
        ("2026-11-03 20:00", [10, 10, 20], true),
    ] {
        server.set_clock(start);
        let weekly = json!({"at": in_lima("2026-11-03 20:00"), "is_open": is_open});
        assert_eq!(four[0].get("/features").await.ok()["league"]["weekly"], weekly);
        server.table(&mut four).await;
        let earnings = four[0].earnings().await;
        assert_eq!(amounts(&earnings), expected, "{start}");
        assert_eq!(earnings["credits"]["withheld"]["opens_at"].is_null(), is_open);
    }
}

#[tokio::test]
async fn a_table_belongs_to_the_week_and_the_month_in_which_it_ends_in_lima() {
    let server = TestServer::with_league(REGULARS).await;
    let mut four = server.members::<4>().await;
    for (start, ms, week, month) in [
        ("2026-11-15 23:57", 180 * SECOND - 1, "2026-11-09", "2026-11"),
        ("2026-11-15 23:57", 180 * SECOND, "2026-11-16", "2026-11"),
        ("2026-11-30 23:57", 180 * SECOND - 1, "2026-11-30", "2026-11"),
        ("2026-11-30 23:57", 180 * SECOND, "2026-11-30", "2026-12"),
    ] {
        server.set_clock(start);
        server.seat(&mut four, 2).await;
        server.finish(&four, ms).await;
        // When it is processed makes no difference.
        server.set_clock("2027-01-01 12:00");
        server.inner.league.process_tables().await.unwrap();
        let rows = ledger(&server).await;
        let periods = rows[rows.len() - 2..].iter().map(|row| row.rsplit(',').next().unwrap());
        assert_eq!(periods.collect::<Vec<_>>(), [week, month]);
    }
}

#[tokio::test]
async fn a_failure_at_any_write_and_two_workers_at_once_grant_exactly_once() {
    let server = TestServer::with_league(REGULARS).await;
    let mut four = server.members::<4>().await;
    for _ in 0..3 {
        server.seat(&mut four, 7).await;
        server.finish(&four, 120 * SECOND).await;
    }
    // To the database, a process that dies is a transaction that stops.
    let entries =
        (0..12).map(|n| ("INSERT ON ledger", format!("(SELECT COUNT(*) FROM ledger) = {n}")));
    let seats = (0..4).map(|n| {
        ("UPDATE ON table_seats", format!("(SELECT COUNT(earnings) FROM table_seats) = {n}"))
    });
    for (write, point) in entries.chain(seats).chain([("UPDATE ON public_tables", "true".into())]) {
        server.break_at(write, &point).await;
        server.inner.league.process_tables().await.unwrap_err();
        server.mend().await;
        assert_eq!(four[0].get("/discounts").await.ok()["pending"], 60, "{point}");
        assert_eq!(ledger(&server).await.len(), 0, "{point}");
    }

    let branch = server.branch().await;
    for done in join_all(
        [&server, &branch, &server, &branch].map(|worker| worker.inner.league.process_tables()),
    )
    .await
    {
        done.unwrap();
    }
    assert_eq!((ledger(&server).await.len(), four[0].balance().await), (36, json!(60)));
}

#[tokio::test]
async fn a_void_takes_everything_back_through_new_entries() {
    let server = TestServer::with_league("").await;
    let mut four = server.members::<4>().await;
    server.table(&mut four).await;
    let (before, void) = (ledger(&server).await, format!("void {}", four[0].code));
    server.set_clock("2026-12-20 12:00");
    server.order(&void).await.unwrap();
    assert!(server.order(&void).await.unwrap_err().contains("void already"));

    let after = ledger(&server).await;
    assert_eq!((&after[..12], after.len()), (&before[..], 24));
    assert_eq!(
        (four[0].earnings().await["state"].clone(), four[0].balance().await),
        (json!("void"), json!(0))
    );
    for league in ["weekly?period=2026-11-11", "monthly?period=2026-11", "all_time"] {
        let standings = four[0].get(&format!("/leagues/{league}")).await.ok();
        assert_eq!((&standings["rows"], &standings["tables_used"]), (&json!([]), &json!(0)));
    }

    server.seat(&mut four, 7).await;
    server.order(&format!("void {}", four[0].code)).await.unwrap();
    server.finish(&four, 120 * SECOND).await;
    server.inner.league.process_tables().await.unwrap();
    assert_eq!(ledger(&server).await, after, "a table that is voided while it runs earns nothing");
}

#[tokio::test]
async fn a_league_is_paged_with_the_players_own_row_and_a_formula_stays_text() {
    let server = TestServer::with_league("").await;
    let mut four = server.members::<4>().await;
    server.table(&mut four).await;
    server.sql(
        "WITH RECURSIVE n(i) AS (SELECT 100 UNION SELECT i + 1 FROM n WHERE i < 140)
         INSERT INTO players (id, name, created_at) SELECT i, 'OnlinePlayer ' || i, 0 FROM n;
         INSERT INTO ledger SELECT 1000 + CAST(id AS BIGINT), 0, id, id, 'weekly', CAST(id AS BIGINT), 'table', id, '', '2026-11-09' FROM players WHERE created_at = 0",
    )
    .await;
    for (page, rows, first) in [(1, 20, json!(1)), (3, 5, json!(41)), (4, 0, json!(null))] {
        let standings = four[3].get(&format!("/leagues/weekly?page={page}")).await.ok();
        assert_eq!(
            (standings["rows"].as_array().unwrap().len(), &standings["rows"][0]["rank"]),
            (rows, &first)
        );
        assert_eq!((&standings["pages"], &standings["you"]["rank"]), (&json!(3), &json!(45)));
    }
    for bad in ["page=0", "page=-1", "page=99999999999", "period=9999-99", "period=%27"] {
        four[0].get(&format!("/leagues/weekly?{bad}")).await.is(422, "bad_field");
    }
    four[0].get("/leagues/weekly?page=4294967295&period=9999-12-31").await.ok();

    let id = four[0].id().await;
    server.order(&format!("rename {id} =1+1;@SUM(A1),x")).await.unwrap();
    let standings = server.order("export standings weekly").await.unwrap();
    assert!(standings.contains(&format!("42,{id},\"'=1+1;'@SUM(A1),x\",10,1,0")), "{standings}");
    server.sql(&format!("UPDATE table_seats SET walked_out_at = 1 WHERE player = '{id}'")).await;
    let walked_out = server.order("export standings weekly").await.unwrap();
    assert_eq!(walked_out, standings.replace(",x\",10,1,0", ",x\",10,1,1"));
    assert!(ledger(&server).await.iter().any(|row| row.contains(",\"'=1+1")));
    assert_eq!(four[1].see().await["seats"][0]["name"], "=1+1;@SUM(A1),x");

    server.order(&format!("ban {id}")).await.unwrap();
    assert_eq!(four[3].get("/leagues/weekly").await.ok()["you"]["rank"], 44);
}
