-- Open rooms, so that they outlive the process.
CREATE TABLE rooms (
    code  TEXT PRIMARY KEY,
    -- JSON: settings, members and the setup of a running match. Members' ids are hashes of their tokens.
    state TEXT NOT NULL
);

CREATE TABLE room_chat (
    room      TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    id        BIGINT NOT NULL,
    player_id TEXT NOT NULL,
    name      TEXT NOT NULL,
    text      TEXT NOT NULL,
    sent_at   BIGINT NOT NULL,
    PRIMARY KEY (room, id)
);

-- The log of each running match, in the pieces in which it was written.
CREATE TABLE room_logs (
    room     TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    match_id TEXT NOT NULL,
    -- Where the piece starts in the log.
    position BIGINT NOT NULL,
    -- The ticks or actions that the log covers with this piece.
    steps    BIGINT NOT NULL,
    bytes    BLOB NOT NULL,
    PRIMARY KEY (room, match_id, position)
);

CREATE TABLE bans (
    player_id TEXT PRIMARY KEY,
    name      TEXT NOT NULL,
    reason    TEXT NOT NULL,
    banned_at BIGINT NOT NULL
);

-- What admins have done.
CREATE TABLE admin_log (
    id      TEXT PRIMARY KEY,
    done_at BIGINT NOT NULL,
    act     TEXT NOT NULL,
    target  TEXT NOT NULL,
    detail  TEXT NOT NULL
);

CREATE INDEX admin_log_by_time ON admin_log (done_at, id);
