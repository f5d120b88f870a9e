-- One row for each running server: its lease.
CREATE TABLE pods (
    -- Random, and never used again once its row is gone.
    id          TEXT PRIMARY KEY,
    -- Where other pods reach it.
    address     TEXT NOT NULL,
    -- By the database's clock.
    expires_at  BIGINT NOT NULL,
    takes_rooms BOOLEAN NOT NULL
);

-- What pods show one another.
CREATE TABLE pod_secret (
    only_row BOOLEAN PRIMARY KEY DEFAULT TRUE CHECK (only_row),
    secret   TEXT NOT NULL
);

-- Deleting a lease frees its rooms. The epoch rises with each change of owner.
ALTER TABLE rooms
    ADD COLUMN owner TEXT REFERENCES pods (id) ON DELETE SET NULL,
    ADD COLUMN epoch BIGINT NOT NULL DEFAULT 0;

CREATE INDEX rooms_by_owner ON rooms (owner);

-- A later migration adds a row here to let the release before it start on the new schema.
CREATE TABLE compatible_schemas (
    version      BIGINT PRIMARY KEY,
    oldest_known BIGINT NOT NULL
);
