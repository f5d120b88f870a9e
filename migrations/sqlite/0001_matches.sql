-- Times are UTC milliseconds.
CREATE TABLE matches (
    id         TEXT PRIMARY KEY,
    game       TEXT NOT NULL,
    room       TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    ended_at   BIGINT NOT NULL,
    reason     TEXT NOT NULL,
    has_bots   BOOLEAN NOT NULL
);

CREATE INDEX matches_by_end ON matches (ended_at, id);

CREATE TABLE match_players (
    match_id    TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat        BIGINT NOT NULL,
    player_id   TEXT NOT NULL,
    name        TEXT NOT NULL,
    -- Folded by the server, since SQLite folds only ASCII.
    name_folded TEXT NOT NULL,
    score       BIGINT NOT NULL,
    won         BOOLEAN NOT NULL,
    bot         BOOLEAN NOT NULL,
    -- The match's, so that an index can list a player's matches in order.
    ended_at    BIGINT NOT NULL,
    PRIMARY KEY (match_id, seat)
);

-- All that it takes to replay a match. It is apart so that searches read narrow rows.
CREATE TABLE match_logs (
    match_id      TEXT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    rules_version BIGINT NOT NULL,
    seed          BLOB NOT NULL,
    -- JSON.
    options       TEXT NOT NULL,
    -- Eight bytes, highest first.
    state_hash    BLOB NOT NULL,
    log           BLOB NOT NULL
);
