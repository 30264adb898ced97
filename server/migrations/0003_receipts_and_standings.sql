-- A request that spends something leaves a receipt, by which a repeat of it is known. `hash` is of
-- the request with its id. Any token that it gave is made from the request and `nonce`.
CREATE TABLE receipts (
    hash TEXT PRIMARY KEY,
    nonce TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE INDEX receipts_expiry ON receipts (expires_at);

-- A guest who has signed in, and whose seats have not all moved to the account yet.
CREATE TABLE merges (
    guest TEXT PRIMARY KEY,
    account TEXT NOT NULL
);

-- What the server that started last runs with, as JSON, for the operator's commands.
CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- The sums of the ledger. `board` is a week's Monday, a month, or `all`. A banned player, and one
-- whose tables were all voided, has `is_ranked` 0.
CREATE TABLE standings (
    board TEXT NOT NULL,
    player TEXT NOT NULL,
    mark TEXT NOT NULL,
    points BIGINT NOT NULL,
    played BIGINT NOT NULL,
    is_ranked BIGINT NOT NULL,
    PRIMARY KEY (board, player)
);

CREATE INDEX standings_order ON standings (board, is_ranked, points DESC, played, player);
CREATE INDEX standings_mark ON standings (mark);

-- How many ranked players have each total, so that a rank is found without counting the players.
CREATE TABLE totals (
    board TEXT NOT NULL,
    points BIGINT NOT NULL,
    players BIGINT NOT NULL,
    PRIMARY KEY (board, points)
);

-- `standings` holds the last serial of the ledger that has been added up. `health` is written to
-- find out whether the database takes writes.
INSERT INTO locks (name, serial) VALUES ('standings', 0), ('health', 0);

-- The players whose names the operator has chosen.
CREATE TABLE fixed_names (
    player TEXT PRIMARY KEY
);

-- The hash of the token that began the search.
ALTER TABLE queue ADD COLUMN token TEXT NOT NULL DEFAULT '';

-- 1 for someone who has earned a place and gone. They may search again.
ALTER TABLE table_seats ADD COLUMN has_gone BIGINT NOT NULL DEFAULT 0;

-- A coupon's `state` may now also end as cancelled, or as void with its deleted account.
UPDATE offers SET stock = stock + (
    SELECT COUNT(*) FROM coupons
    WHERE offer = offers.id AND state = 'requested' AND player NOT IN (SELECT player FROM accounts)
);

UPDATE coupons SET state = 'void'
WHERE state IN ('requested', 'confirmed') AND player NOT IN (SELECT player FROM accounts);

-- The last day that can be given is 9998-12-31. A later one was stored as a number too large for JavaScript.
UPDATE offers SET expires_at = 253370764800000 WHERE expires_at > 253370764800000;
UPDATE coupons SET expires_at = 253370764800000 WHERE expires_at > 253370764800000;
