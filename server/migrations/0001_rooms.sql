-- Only types and statements that SQLite and PostgreSQL share. Times are milliseconds since 1970.

CREATE TABLE players (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    created_at BIGINT NOT NULL
);

CREATE TABLE tokens (
    hash TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players (id),
    created_at BIGINT NOT NULL
);

CREATE TABLE handovers (
    player TEXT PRIMARY KEY REFERENCES players (id),
    hash TEXT NOT NULL UNIQUE,
    expires_at BIGINT NOT NULL
);

-- `state` is JSON: all of a room but its actions. `due_at` is when a clock or a computer may act.
CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    version BIGINT NOT NULL,
    status TEXT NOT NULL,
    state TEXT NOT NULL,
    due_at BIGINT,
    updated_at BIGINT NOT NULL,
    maker TEXT NOT NULL,
    request TEXT,
    UNIQUE (maker, request)
);

CREATE INDEX rooms_due ON rooms (due_at) WHERE due_at IS NOT NULL;

-- One row for each change of a room: its events as JSON, and the id that the device gave it.
CREATE TABLE changes (
    room TEXT NOT NULL REFERENCES rooms (code),
    version BIGINT NOT NULL,
    events TEXT NOT NULL,
    player TEXT,
    request TEXT,
    PRIMARY KEY (room, version)
);

CREATE UNIQUE INDEX changes_once ON changes (room, player, request) WHERE request IS NOT NULL;

CREATE TABLE members (
    room TEXT NOT NULL REFERENCES rooms (code),
    player TEXT NOT NULL REFERENCES players (id),
    contact_at BIGINT NOT NULL,
    PRIMARY KEY (room, player)
);

CREATE INDEX members_player ON members (player);
