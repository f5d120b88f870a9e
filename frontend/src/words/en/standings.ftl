standings-title = Standings
standings-final = Final standings

## Columns. A short heading has room for three letters.

column-entrant = Name
column-long-rank = Rank
column-short-rank = #
column-long-points = Points
column-short-points = Pts
column-long-played = Played
column-short-played = P
# These three letters also stand for single results.
column-long-won = Won
column-short-won = W
column-long-drawn = Drawn
column-short-drawn = D
column-long-lost = Lost
column-short-lost = L
column-long-walkovers = Won by walkover
column-short-walkovers = WO

## Small tags after a name

entrant-is-bot = bot
entrant-is-away = away
# The room.
entrant-is-left = left
# Of a knockout.
entrant-is-out = out

## A round robin's grid of results

cross-title = Cross-table
cross-key = Legend
cross-player-row = Along a player’s row:
cross-team-row = Along a team’s row:
cross-says-won = won
cross-says-drawn = drew
cross-says-lost = lost
cross-says-got = got a walkover
cross-says-gave = gave a walkover
cross-says-void = counted for neither
cross-says-unplayed = not played

## A knockout's tree

bracket-title = Bracket
bracket-final = Final
bracket-semi-finals = Semi-finals
bracket-quarter-finals = Quarter-finals
bracket-nth-round = Round { $round }
bracket-fate-won = won
bracket-fate-through = went through
bracket-fate-out = out
bracket-find-mine = Find my table
bracket-find-final = Find the final
# These five stand in place of an entrant.
bracket-awaited = To be decided
bracket-undecided = Not decided
bracket-nobody = Nobody
bracket-unopposed = Unopposed
bracket-bye = Bye

## The podium

podium-title = Podium
podium-empty = Nobody scored, so nobody wins.
podium-place =
    { ORDINAL($place) ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
# The place.
podium-shared = shared
podium-points =
    { $count ->
        [one] 1 point
       *[other] { $count } points
    }
# 2 or more.
podium-others = and { $count } others
