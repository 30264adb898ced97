-- An ended room's rows of `changes`, as one. `packed` is JSON, deflated and in base64: every event,
-- and a short hash of each request. Changes that come later are rows of `changes` again.
CREATE TABLE packed_changes (
    room TEXT PRIMARY KEY REFERENCES rooms (code),
    packed TEXT NOT NULL
);
