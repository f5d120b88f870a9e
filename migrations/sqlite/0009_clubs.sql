-- A club is in `rooms` too only while someone is in it.
CREATE TABLE clubs (
    -- Unlike the code, it is never used again.
    id             TEXT PRIMARY KEY,
    code           TEXT NOT NULL UNIQUE,
    title          TEXT NOT NULL,
    season         BIGINT NOT NULL,
    made_at        BIGINT NOT NULL,
    used_at        BIGINT NOT NULL,
    -- Both empty if it has no webhook.
    webhook_url    TEXT NOT NULL,
    webhook_format TEXT NOT NULL,
    -- As in `rooms`, with nobody in it.
    state          TEXT NOT NULL
);

CREATE INDEX clubs_by_use ON clubs (used_at);

-- An index of who is in the clubs' states.
CREATE TABLE club_members (
    club      TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    player_id TEXT NOT NULL,
    name      TEXT NOT NULL,
    -- 'owner', 'member' or 'barred'.
    role      TEXT NOT NULL,
    PRIMARY KEY (club, player_id)
);

CREATE INDEX club_members_by_id ON club_members (player_id);

CREATE TABLE club_matches (
    match_id   TEXT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    club       TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    season     BIGINT NOT NULL,
    -- The order in which a club's matches are rated.
    place      BIGINT NOT NULL,
    -- False only inside the transaction that is about to rate it.
    is_counted BOOLEAN NOT NULL
);

CREATE INDEX club_matches_by_season ON club_matches (club, season);
CREATE INDEX club_matches_to_count ON club_matches (place) WHERE NOT is_counted;

CREATE TABLE ratings (
    club      TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    season    BIGINT NOT NULL,
    game      TEXT NOT NULL,
    player_id TEXT NOT NULL,
    name      TEXT NOT NULL,
    won       BIGINT NOT NULL,
    drawn     BIGINT NOT NULL,
    lost      BIGINT NOT NULL,
    mu        DOUBLE PRECISION NOT NULL,
    sigma     DOUBLE PRECISION NOT NULL,
    -- The last results as w, d or l, the newest last.
    form      TEXT NOT NULL,
    PRIMARY KEY (club, season, game, player_id)
);

CREATE INDEX ratings_by_player ON ratings (player_id);

-- What each rated match did to each rating. It outlasts the match, as the ratings do.
CREATE TABLE rating_steps (
    club      TEXT NOT NULL REFERENCES clubs (id) ON DELETE CASCADE,
    season    BIGINT NOT NULL,
    game      TEXT NOT NULL,
    player_id TEXT NOT NULL,
    place     BIGINT NOT NULL,
    match_id  TEXT NOT NULL,
    ended_at  BIGINT NOT NULL,
    -- A team, or a seat in a game without teams.
    side      BIGINT NOT NULL,
    -- How many sides did better.
    beaten_by BIGINT NOT NULL,
    rating    DOUBLE PRECISION NOT NULL,
    change    DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (match_id, player_id)
);

CREATE INDEX rating_steps_in_order ON rating_steps (club, season, game, player_id, place);

ALTER TABLE events ADD COLUMN club TEXT NOT NULL DEFAULT '';
ALTER TABLE events ADD COLUMN is_over BOOLEAN NOT NULL DEFAULT FALSE;

CREATE INDEX events_by_club ON events (club, started_at);

-- Webhooks that have yet to be delivered. The body is made when one is sent.
CREATE TABLE posts (
    id      TEXT PRIMARY KEY,
    -- Empty for the operator's.
    club    TEXT NOT NULL,
    -- 'match' or 'event', and its id.
    kind    TEXT NOT NULL,
    subject TEXT NOT NULL,
    made_at BIGINT NOT NULL,
    due_at  BIGINT NOT NULL,
    tries   BIGINT NOT NULL
);

CREATE INDEX posts_by_receiver ON posts (club, due_at, made_at);

-- One-time codes that link a device to a player.
CREATE TABLE link_codes (
    code_hash  TEXT PRIMARY KEY,
    player_id  TEXT NOT NULL,
    name       TEXT NOT NULL,
    expires_at BIGINT NOT NULL
);

CREATE INDEX link_codes_by_time ON link_codes (expires_at);

-- The ids that have joined a player, so that erasing reaches what was left under them.
CREATE TABLE earlier_ids (
    player_id  TEXT NOT NULL,
    earlier_id TEXT NOT NULL,
    PRIMARY KEY (player_id, earlier_id)
);

CREATE TABLE secrets (
    name   TEXT PRIMARY KEY,
    secret TEXT NOT NULL
);
