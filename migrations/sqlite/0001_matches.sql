-- Times are UTC milliseconds.
CREATE TABLE matches (
    id            TEXT PRIMARY KEY,
    game          TEXT NOT NULL,
    room          TEXT NOT NULL,
    started_at    BIGINT NOT NULL,
    ended_at      BIGINT NOT NULL,
    reason        TEXT NOT NULL,
    rules_version BIGINT NOT NULL,
    seed          BLOB NOT NULL,
    options       TEXT NOT NULL,
    state_hash    BLOB NOT NULL,
    log           BLOB NOT NULL
);

CREATE INDEX matches_by_end ON matches (ended_at, id);

CREATE TABLE match_players (
    match_id  TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat      BIGINT NOT NULL,
    player_id TEXT NOT NULL,
    name      TEXT NOT NULL,
    score     BIGINT NOT NULL,
    won       BOOLEAN NOT NULL,
    bot       BOOLEAN NOT NULL,
    PRIMARY KEY (match_id, seat)
);
