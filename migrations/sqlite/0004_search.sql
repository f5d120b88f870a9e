-- Each lists one value's matches in the order of a page, so that a search reads only its page.
CREATE INDEX matches_by_kind ON matches (game, reason, has_bots, ended_at, id);
CREATE INDEX matches_by_room ON matches (room, ended_at, id);
CREATE INDEX match_players_by_id ON match_players (player_id, ended_at, match_id);
CREATE INDEX match_players_by_name ON match_players (name_folded, ended_at, match_id);
