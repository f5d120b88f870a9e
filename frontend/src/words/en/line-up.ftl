# A room’s teams, before a match.

teams-fill-all = Fill every seat
teams-undrawn = Drawn into a team at the start
teams-button-own = Your team
teams-label-own = Your team: { $team }
teams-button-join = Join
teams-label-join = Join { $team }
teams-button-full = Full
teams-label-full = Full: { $team }
teams-free =
    { $count ->
        [one] Free place
       *[other] { $count } free places
    }
# Said of a team, where there are too few seats for every team to fill up.
teams-last-seat = Can take the free seat
teams-shared-seats = Can take { $count } of the free seats

teams-shuffle = Shuffle
teams-balance = Balance by rating
teams-ratings-failed = The ratings could not be read. { $reason }
teams-unrated = None of these players has a rating in this game yet.
teams-balanced = The teams are balanced by rating.
teams-move = Move
teams-move-who = Move { $name }
teams-swap-note = On a full team, someone swaps with them.
teams-swap = Swap with { $name }
teams-move-to = To { $team }
