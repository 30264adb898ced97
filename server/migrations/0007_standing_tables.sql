-- A standing table's members and score are in the state of `room`, the room that it is in now. `id` is
-- the code of its first room, and `link` the code that its link has now.
CREATE TABLE standing_tables (
    id TEXT PRIMARY KEY,
    room TEXT NOT NULL UNIQUE,
    link TEXT NOT NULL,
    played_at BIGINT NOT NULL
);

-- The code of each room that a table has had. It outlasts the room. It has been replaced if the table's
-- `link` is no longer this one.
CREATE TABLE table_codes (
    code TEXT PRIMARY KEY,
    table_id TEXT NOT NULL REFERENCES standing_tables (id),
    link TEXT NOT NULL
);

CREATE INDEX table_codes_table ON table_codes (table_id);

-- Every player whom a table knows. One who has left is known while it keeps their wins.
CREATE TABLE table_members (
    table_id TEXT NOT NULL REFERENCES standing_tables (id),
    player TEXT NOT NULL REFERENCES players (id),
    has_left BIGINT NOT NULL,
    PRIMARY KEY (table_id, player)
);

CREATE INDEX table_members_player ON table_members (player);

-- The private rooms from before there were tables. A server's start makes tables of them, and empties this.
CREATE TABLE rooms_without_table (
    room TEXT PRIMARY KEY
);

INSERT INTO rooms_without_table (room) SELECT code FROM rooms WHERE state LIKE '{"mode":"private"%';

-- A name that `reporter` has met among strangers, and wants the operator to see.
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id),
    name TEXT NOT NULL,
    reporter TEXT NOT NULL REFERENCES players (id),
    created_at BIGINT NOT NULL,
    PRIMARY KEY (player, name, reporter)
);

CREATE INDEX reports_reporter ON reports (reporter, created_at);
