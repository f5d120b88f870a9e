-- These tables are not columns, since a running pod of release 1 has prepared SELECT * on matches,
-- match_players, match_logs and rooms, which a new column would make fail.

-- The version of the rule by which a match's result was judged. With no row it is 1.
CREATE TABLE match_judging (
    match_id TEXT COLLATE "C" PRIMARY KEY REFERENCES matches (id) ON DELETE CASCADE,
    version  BIGINT NOT NULL
);

-- The team of each seat, in a match with teams.
CREATE TABLE match_teams (
    match_id TEXT COLLATE "C" NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat     BIGINT NOT NULL,
    team     BIGINT NOT NULL,
    PRIMARY KEY (match_id, seat)
);

-- What a pod can run. One of release 1 does not say.
ALTER TABLE pods ADD COLUMN abilities TEXT NOT NULL
    DEFAULT 'bomber/1 cards/1 football/1 judging/1 volleyball/1';

-- What a pod must be able to run in order to take the room.
CREATE TABLE room_needs (
    room  TEXT PRIMARY KEY REFERENCES rooms (code) ON DELETE CASCADE,
    needs TEXT NOT NULL
);

CREATE FUNCTION pod_can_run(pod TEXT, code TEXT) RETURNS BOOLEAN LANGUAGE sql STABLE AS $$
    SELECT NOT EXISTS (
        SELECT FROM room_needs, pods WHERE room = code AND id = pod
            AND NOT string_to_array(needs, ' ') <@ string_to_array(abilities, ' ')
    )
$$;

CREATE FUNCTION skip_row() RETURNS TRIGGER LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';

-- An older pod claims any free room, so the database itself must keep such a room from it.
CREATE TRIGGER owner_can_run BEFORE UPDATE OF owner ON rooms FOR EACH ROW
    WHEN (NEW.owner IS NOT NULL AND NOT pod_can_run(NEW.owner, NEW.code))
    EXECUTE FUNCTION skip_row();

INSERT INTO compatible_schemas VALUES (6, 5);
