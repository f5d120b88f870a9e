-- The version of the rule by which a match's result was judged. With no row it is 1.
CREATE TABLE match_judging (
    match_id TEXT PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    version  INTEGER NOT NULL
);

-- The team of each seat, in a match with teams.
CREATE TABLE match_teams (
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat     INTEGER NOT NULL,
    team     INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
);
