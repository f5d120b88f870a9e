-- What each player's page measured, as means over the time that one set of flags was in force.
CREATE TABLE match_netcode (
    match_id            TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat                BIGINT NOT NULL,
    -- From bit 0: clock_sync, adaptive_buffer, prediction, lag_compensation, ball_snap.
    flags               BIGINT NOT NULL,
    seconds             DOUBLE PRECISION NOT NULL,
    udp_pct             DOUBLE PRECISION NOT NULL,
    rtt_ms              DOUBLE PRECISION NOT NULL,
    jitter_ms           DOUBLE PRECISION NOT NULL,
    loss_pct            DOUBLE PRECISION NOT NULL,
    fps                 DOUBLE PRECISION NOT NULL,
    interp_delay_ms     DOUBLE PRECISION NOT NULL,
    dry_per_min         DOUBLE PRECISION NOT NULL,
    corrections_per_min DOUBLE PRECISION NOT NULL,
    jank_pct            DOUBLE PRECISION NOT NULL,
    mean_movement_px    DOUBLE PRECISION NOT NULL,
    down_bytes_per_s    DOUBLE PRECISION NOT NULL,
    up_bytes_per_s      DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (match_id, seat, flags)
);

-- In a game with a ball: the rallies that ended under one set of flags, and their touches in all.
CREATE TABLE match_rallies (
    match_id TEXT NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    flags    BIGINT NOT NULL,
    rallies  BIGINT NOT NULL,
    touches  BIGINT NOT NULL,
    PRIMARY KEY (match_id, flags)
);
