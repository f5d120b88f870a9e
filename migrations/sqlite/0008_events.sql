CREATE TABLE events (
    id         TEXT PRIMARY KEY,
    room       TEXT NOT NULL,
    started_at BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    -- The EVENT message as JSON, with no names.
    state      TEXT NOT NULL
);

CREATE INDEX events_by_time ON events (changed_at);

CREATE TABLE event_entrants (
    event_id  TEXT NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    player_id TEXT NOT NULL,
    name      TEXT NOT NULL,
    PRIMARY KEY (event_id, player_id)
);

CREATE INDEX event_entrants_by_id ON event_entrants (player_id);

CREATE TABLE match_events (
    match_id TEXT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    event_id TEXT NOT NULL
);

CREATE INDEX match_events_by_event ON match_events (event_id);
