## The headline of a result. $names is a list of $count people.

outcome-abandoned = Match abandoned
outcome-draw = A draw
outcome-nobody = Nobody wins
outcome-own-team = Your team wins!
outcome-team = { $team } wins
outcome-own = You win!
outcome-own-shared = You share the win!
outcome-winners = { $count ->
    [1] { $names } wins
   *[other] { $names } win
}
# Ends a list of names. There are at least two.
outcome-others = { $count } others

## Who did not stay to the end. Some languages need $count where English does not.

outcome-exit-resigned = { $count ->
   *[other] { $names } resigned
}
outcome-exit-left = { $count ->
   *[other] { $names } left
}
outcome-exit-removed = { $count ->
    [1] { $names } was removed
   *[other] { $names } were removed
}
outcome-exit-absent = { $count ->
    [1] { $names } was absent
   *[other] { $names } were absent
}
outcome-forfeited = { $names } forfeited
outcome-by-resignation = By resignation
outcome-by-forfeit = By forfeit
outcome-stopped = Stopped early, with no winner
outcome-withheld = A win is for one who stays, plays at least half, and removes nobody

## A list of who played in one seat: "Cy played 30%, Bo 60% before, a stand-in or the clock 10%".

played-last = { $name } played { $percent }%
played-earlier = { $name } { $percent }% before
played-stand-in = a stand-in or the clock { $percent }%

## How a match went for one player, in a list. A score may follow.

verdict-won = Won
verdict-lost = Lost
verdict-drawn = Drawn
verdict-abandoned = Abandoned
verdict-team-won = Team won
verdict-no-winner = No winner
