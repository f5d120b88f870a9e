-- The leaderboard, kept by triggers so that it is right whichever release or program stores a match.
CREATE TABLE player_sums (
    player_id TEXT NOT NULL,
    -- Erased matches are summed apart.
    erased    BOOLEAN NOT NULL,
    -- Empty for all games.
    game      TEXT NOT NULL,
    with_bots BOOLEAN NOT NULL,
    played    BIGINT NOT NULL,
    won       BIGINT NOT NULL,
    PRIMARY KEY (player_id, erased, game, with_bots)
);

CREATE INDEX player_sums_by_rank ON player_sums (game, with_bots, won DESC, played, player_id, erased);

-- For each person's seat, the sums that it counts in.
CREATE VIEW seat_counts AS
SELECT match_id, seat, player_id, name = 'Erased player' AS erased,
       CASE WHEN sums.column1 THEN '' ELSE game END AS game, sums.column2 AS with_bots, won
FROM match_players JOIN matches ON id = match_id
CROSS JOIN (VALUES (TRUE, TRUE), (TRUE, FALSE), (FALSE, TRUE), (FALSE, FALSE)) AS sums
WHERE NOT bot AND (sums.column2 OR NOT has_bots);

CREATE TRIGGER add_to_sums AFTER INSERT ON match_players BEGIN
    INSERT INTO player_sums
    SELECT player_id, erased, game, with_bots, 1, won
    FROM seat_counts WHERE match_id = NEW.match_id AND seat = NEW.seat
    ON CONFLICT (player_id, erased, game, with_bots) DO UPDATE
    SET played = player_sums.played + excluded.played, won = player_sums.won + excluded.won;
END;

CREATE TRIGGER take_from_sums BEFORE DELETE ON matches BEGIN
    INSERT INTO player_sums
    SELECT player_id, erased, game, with_bots, -1, -MAX(CASE WHEN won THEN 1 ELSE 0 END)
    FROM seat_counts WHERE match_id = OLD.id GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4
    ON CONFLICT (player_id, erased, game, with_bots) DO UPDATE
    SET played = player_sums.played + excluded.played, won = player_sums.won + excluded.won;
    DELETE FROM player_sums WHERE played = 0
        AND player_id IN (SELECT player_id FROM match_players WHERE match_id = OLD.id);
END;

-- Summed first by what the view would multiply, since this may read millions of seats.
INSERT INTO player_sums
SELECT player_id, erased, CASE WHEN sums.column1 THEN '' ELSE game END, sums.column2, SUM(played), SUM(won)
FROM (SELECT player_id, name = 'Erased player' AS erased, game, has_bots, COUNT(*) AS played,
             COUNT(CASE WHEN won THEN 1 END) AS won
      FROM match_players JOIN matches ON id = match_id WHERE NOT bot GROUP BY 1, 2, 3, 4) AS kinds
CROSS JOIN (VALUES (TRUE, TRUE), (TRUE, FALSE), (FALSE, TRUE), (FALSE, FALSE)) AS sums
WHERE sums.column2 OR NOT has_bots GROUP BY 1, 2, 3, 4;
