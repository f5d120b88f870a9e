CREATE TABLE events (
    id         TEXT COLLATE "C" PRIMARY KEY,
    room       TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    -- The EVENT message as JSON, with no names.
    state      TEXT NOT NULL
);

CREATE INDEX events_by_time ON events (changed_at);

CREATE TABLE event_entrants (
    event_id  TEXT COLLATE "C" NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    player_id TEXT NOT NULL,
    name      TEXT NOT NULL,
    PRIMARY KEY (event_id, player_id)
);

CREATE INDEX event_entrants_by_id ON event_entrants (player_id);

-- Not a column, since a running pod of release 1 has prepared SELECT * on matches.
CREATE TABLE match_events (
    match_id TEXT COLLATE "C" PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    event_id TEXT COLLATE "C" NOT NULL
);

CREATE INDEX match_events_by_event ON match_events (event_id);

INSERT INTO compatible_schemas VALUES (8, 5);
