-- Named tokens for the admin API. `hash` is the token's SHA-256, in hex.
CREATE TABLE admin_tokens (
    name        TEXT NOT NULL,
    name_folded TEXT PRIMARY KEY,
    role        TEXT NOT NULL,
    hash        TEXT NOT NULL UNIQUE,
    made_at     BIGINT NOT NULL
);

-- Who did an act, and the name of the player that it concerned.
CREATE TABLE admin_log_names (
    id    TEXT COLLATE "C" PRIMARY KEY REFERENCES admin_log (id) ON DELETE CASCADE,
    actor TEXT NOT NULL,
    name  TEXT NOT NULL
);

INSERT INTO compatible_schemas VALUES (12, 5);
