-- What players wrote in a match. Its log holds only the place, so a row can be erased.
CREATE TABLE match_texts (
    match_id  TEXT COLLATE "C" NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    place     BIGINT NOT NULL,
    player_id TEXT NOT NULL,
    text      TEXT NOT NULL,
    PRIMARY KEY (match_id, place)
);

CREATE INDEX match_texts_by_player ON match_texts (player_id);

-- The same for a running match.
CREATE TABLE room_texts (
    room      TEXT NOT NULL REFERENCES rooms (code) ON DELETE CASCADE,
    match_id  TEXT COLLATE "C" NOT NULL,
    place     BIGINT NOT NULL,
    player_id TEXT NOT NULL,
    text      TEXT NOT NULL,
    PRIMARY KEY (room, match_id, place)
);

-- The seats that a program held.
CREATE TABLE match_programs (
    match_id TEXT COLLATE "C" NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat     BIGINT NOT NULL,
    PRIMARY KEY (match_id, seat)
);

INSERT INTO compatible_schemas VALUES (11, 5);
