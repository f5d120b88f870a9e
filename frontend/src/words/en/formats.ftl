## The ways to play, and the lobby's choice among them

format-name-single = One table
format-name-arena = Arena
format-name-round_robin = Round robin
format-name-knockout = Knockout
format-choice = Format
format-gist-arena = Whoever is free is paired again, until the time is up.
format-gist-round_robin = Everyone meets everyone once.
format-gist-knockout = The better half of each table goes on, until the final.
format-teams-arena = Whoever is free plays again, until the time is up. Teams change with each match.
format-teams-round_robin = Teams stay together, and each meets every other once.
format-teams-knockout = Teams stay together, and the better half of each table goes on.
format-needs-two = A round robin needs matches of two sides.
format-settings = Settings of the format
format-set-minutes = Minutes
format-set-table_size = Table size
# Between one match and the next.
format-set-break_seconds = Break
format-seconds = { $seconds } s
format-last-results =
    { $format ->
        [arena] Results of the last arena
        [round_robin] Results of the last round robin
       *[knockout] Results of the last knockout
    }

## How long an event will take. $length is one of the first two, and $who one of the next two.

estimate-minutes =
    { $count ->
        [one] About 1 minute
       *[other] About { $count } minutes
    }
# From 2 upwards, in halves.
estimate-hours = About { $count } hours
# 2 or more.
estimate-entrants = with { $count } entrants
estimate-teams = with { $count } teams
estimate-arena =
    { $count ->
        [one] { $length } { $who }, and about 1 match each.
       *[other] { $length } { $who }, and about { $count } matches each.
    }
estimate-round-robin =
    { $count ->
        [one] { $length } { $who }: 1 match each.
       *[other] { $length } { $who }: { $count } matches each.
    }
estimate-knockout =
    { $count ->
        [one] { $length } { $who }: 1 round.
       *[other] { $length } { $who }: { $count } rounds.
    }

## What a step costs in an event. A walkover is a win without playing.

cost-your-team = A bot takes your place, and the team plays on while one of its people can.
cost-their-team = A bot takes their place, and the team plays on while one of its people can.
cost-sit-out =
    { $format ->
        [arena] You keep your points, and are not paired until you come back.
        [knockout] Once your match is due, you have { $seconds } s to come back, or you are knocked out.
       *[round_robin] Once an opponent has nobody else to play, you have { $seconds } s to come back, or they get a walkover.
    }
cost-leave =
    { $format ->
        [arena] Your points stand, and you are not paired again.
        [knockout] You are not waited for, so you are out of the knockout.
       *[round_robin] Your results stand. You are not waited for, so those whom you have yet to meet get a walkover.
    }
# "They" is one person, whom the host is about to remove.
cost-remove =
    { $format ->
        [arena] Their points stand.
        [knockout] They are out of the knockout.
       *[round_robin] Their results stand, and those who have yet to meet them get a walkover.
    }
# The same, when the host is in the event too.
cost-remove-rival =
    { $format ->
        [knockout] They are out of the knockout, and so are you if you are to meet them.
       *[round_robin] Their results stand, and those who have yet to meet them get a walkover, except you.
    }
# "It" is the match. The draw is the lot that placed the entrants.
cost-abandon =
    { $format ->
        [knockout] Nobody wins it, and it is played again. After a table’s fourth match, the draw’s order decides.
        [round_robin] It counts for nobody, and is not played again.
       *[arena] It counts for nobody.
    }
cost-resign =
    { $format ->
        [knockout] You lose this match, and are out of the knockout.
       *[other] You lose this match, and stay in the event.
    }
