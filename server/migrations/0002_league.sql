-- A `mark` is a keyed hash of an e-mail address. Bans and caps go by it, so they outlive an account.

CREATE TABLE hash_keys (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
);

-- A transaction first updates its row here, and so runs alone among its kind on any database.
CREATE TABLE locks (
    name TEXT PRIMARY KEY,
    serial BIGINT NOT NULL
);

INSERT INTO locks (name, serial) VALUES ('accounts', 0), ('queue', 0), ('ledger', 0);

CREATE TABLE accounts (
    player TEXT PRIMARY KEY REFERENCES players (id),
    email TEXT NOT NULL,
    mark TEXT NOT NULL UNIQUE,
    terms TEXT NOT NULL,
    verified_at BIGINT NOT NULL
);

CREATE INDEX tokens_player ON tokens (player);

-- A row stays for a day, to count the sends.
CREATE TABLE mail_codes (
    mark TEXT NOT NULL,
    sent_at BIGINT NOT NULL,
    player TEXT NOT NULL,
    hash TEXT NOT NULL,
    tries_left BIGINT NOT NULL,
    PRIMARY KEY (mark, sent_at)
);

CREATE TABLE bans (
    mark TEXT PRIMARY KEY,
    banned_at BIGINT NOT NULL
);

-- A room keeps the name of someone who has left it, so a deletion has to find it.
CREATE TABLE former_members (
    player TEXT NOT NULL,
    room TEXT NOT NULL REFERENCES rooms (code),
    PRIMARY KEY (player, room)
);

CREATE INDEX former_members_room ON former_members (room);

INSERT INTO former_members (player, room)
SELECT DISTINCT player, room FROM changes
WHERE player IS NOT NULL
    AND NOT EXISTS (SELECT 1 FROM members WHERE members.room = changes.room AND members.player = changes.player);

CREATE TABLE queue (
    player TEXT PRIMARY KEY REFERENCES players (id),
    serial BIGINT NOT NULL,
    joined_at BIGINT NOT NULL,
    seen_at BIGINT NOT NULL
);

-- `state` goes from playing to pending, then to confirmed or rejected, and may end as void.
-- `foursome` is the four marks, sorted. `day` and `week` are set when it is processed.
CREATE TABLE public_tables (
    room TEXT PRIMARY KEY REFERENCES rooms (code),
    state TEXT NOT NULL,
    commitment TEXT NOT NULL,
    foursome TEXT NOT NULL,
    ended_at BIGINT,
    day TEXT,
    week TEXT
);

CREATE INDEX public_tables_pending ON public_tables (ended_at) WHERE state = 'pending';
CREATE INDEX public_tables_foursome ON public_tables (foursome, week);

-- `at_start` and `at_end` are current, old_terms or no_account. `earnings` is JSON.
CREATE TABLE table_seats (
    room TEXT NOT NULL REFERENCES public_tables (room),
    player TEXT NOT NULL REFERENCES players (id),
    mark TEXT NOT NULL,
    at_start TEXT NOT NULL,
    at_end TEXT NOT NULL,
    walked_out_at BIGINT,
    earnings TEXT,
    PRIMARY KEY (room, player)
);

CREATE INDEX table_seats_player ON table_seats (player);
CREATE INDEX table_seats_walk_outs ON table_seats (mark, walked_out_at) WHERE walked_out_at IS NOT NULL;

-- Rows are only ever added. `book` is weekly, monthly or credits. `cause` is table, void, request
-- or refund, and `reference` that table's or request's code. `period` is the week or the month.
CREATE TABLE ledger (
    serial BIGINT PRIMARY KEY,
    written_at BIGINT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id),
    mark TEXT NOT NULL,
    book TEXT NOT NULL,
    amount BIGINT NOT NULL,
    cause TEXT NOT NULL,
    reference TEXT NOT NULL,
    day TEXT NOT NULL,
    period TEXT NOT NULL,
    UNIQUE (reference, cause, player, book)
);

CREATE INDEX ledger_period ON ledger (book, period);
CREATE INDEX ledger_player ON ledger (player, book);
CREATE INDEX ledger_mark ON ledger (mark, book, period);

CREATE TABLE offers (
    id TEXT PRIMARY KEY,
    title TEXT NOT NULL,
    price BIGINT NOT NULL,
    stock BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    withdrawn_at BIGINT
);

-- `state` goes from requested to refused, or to confirmed and then used. A prize has no offer.
-- `request` is the id that the device gave it, or names the prize.
CREATE TABLE coupons (
    id TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players (id),
    request TEXT NOT NULL,
    offer TEXT REFERENCES offers (id),
    title TEXT NOT NULL,
    price BIGINT NOT NULL,
    state TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL,
    expires_at BIGINT NOT NULL,
    UNIQUE (player, request)
);
