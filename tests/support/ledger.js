import { execFileSync } from "node:child_process";

/** Gives a stopped server this many players with ten tables each, which count for a week and for a month. It gives the number of rows. */
export function fillLedger(server, players) {
  const sql = `
    INSERT INTO players (id, name, created_at) SELECT printf('player-%d', value), printf('Player %d', value), ${Date.now()} FROM generate_series(0, ${players - 1});
    INSERT INTO ledger SELECT value + 1, 0, printf('player-%d', value / 20), printf('mark-%d', value / 20),
        iif(value % 2, 'weekly', 'monthly'), json_extract('[10, 6, 3, 1]', printf('$[%d]', abs(random()) % 4)), 'table',
        printf('%08X', value / 2), '2026-11-02', iif(value % 2, date('2026-11-02', printf('+%d days', value / 2 % 4 * 7)), '2026-11')
      FROM generate_series(0, ${players * 20 - 1});
    SELECT count(*) FROM ledger;`;
  return Number(execFileSync("sqlite3", [server.database, sql]));
}
