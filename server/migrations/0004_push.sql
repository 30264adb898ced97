-- A browser that wants to hear of a player's turns. `token` is the hash of the token that asked.
CREATE TABLE push_subscriptions (
    player TEXT NOT NULL REFERENCES players (id),
    endpoint TEXT NOT NULL,
    token TEXT NOT NULL,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    language TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    PRIMARY KEY (player, endpoint)
);

-- A push that is still to be sent. It is written with the room's change of this `version`.
CREATE TABLE pushes (
    room TEXT NOT NULL,
    player TEXT NOT NULL,
    endpoint TEXT NOT NULL,
    version BIGINT NOT NULL,
    created_at BIGINT NOT NULL,
    due_at BIGINT NOT NULL,
    PRIMARY KEY (room, player, endpoint)
);

CREATE INDEX pushes_due ON pushes (due_at);
