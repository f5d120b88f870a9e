-- What became of a seat. With no row, its player stayed and made all of its play.
CREATE TABLE match_seats (
    match_id     TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat         BIGINT NOT NULL,
    left_by      TEXT,
    played_pct   BIGINT NOT NULL,
    stand_in_pct BIGINT NOT NULL,
    PRIMARY KEY (match_id, seat)
);

-- Those who held a seat before the player in match_players.
CREATE TABLE match_holders (
    match_id    TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat        BIGINT NOT NULL,
    -- From 0, for the first to hold it.
    place       BIGINT NOT NULL,
    player_id   TEXT NOT NULL,
    name        TEXT NOT NULL,
    name_folded TEXT NOT NULL,
    played_pct  BIGINT NOT NULL,
    -- The match's, so that an index can list a player's matches in order.
    ended_at    BIGINT NOT NULL,
    PRIMARY KEY (match_id, seat, place)
);

CREATE INDEX match_holders_by_id ON match_holders (player_id, ended_at, match_id);
CREATE INDEX match_holders_by_name ON match_holders (name_folded, ended_at, match_id);

-- How long a match was played, by a steady clock. With no row, it is from its start to its end.
CREATE TABLE match_times (
    match_id  TEXT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    played_ms BIGINT NOT NULL
);

-- A match that had started by then is stored without the player's name, however late it comes.
CREATE TABLE erasures (
    player_id TEXT PRIMARY KEY,
    erased_at BIGINT NOT NULL
);

CREATE INDEX erasures_by_time ON erasures (erased_at);

-- Saved rooms that could not be read, kept for whoever wants to find out why.
CREATE TABLE damaged_rooms (
    id           TEXT PRIMARY KEY,
    code         TEXT NOT NULL,
    set_aside_at BIGINT NOT NULL,
    state        TEXT NOT NULL
);

-- Their rows of room_logs.
CREATE TABLE damaged_room_logs (
    room_id  TEXT NOT NULL REFERENCES damaged_rooms (id) ON DELETE CASCADE,
    match_id TEXT NOT NULL,
    position BIGINT NOT NULL,
    steps    BIGINT NOT NULL,
    bytes    BLOB NOT NULL,
    PRIMARY KEY (room_id, match_id, position)
);
