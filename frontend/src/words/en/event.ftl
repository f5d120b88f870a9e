## What comes next for the reader. $them is one name, or several.

next-label = Next
next-playing = You are playing { $them }.
next-playing-last = You are playing { $them }. After that you sit out.
next-paired = Next you play { $them }.
next-undrawn = You have a match. Its teams are drawn as it starts.
next-paired-again = Nobody won, so you play { $them } again.
next-paired-away = Come back to play { $them }.
# $cost is a whole sentence.
next-sitting-out = You are sitting out. { $cost }
next-still-in = You are still in. You play when the tables before yours are decided.
next-after-tables = Next you play { $them }, when the tables before yours are decided.
next-anyone = You play as soon as an opponent is free.
next-once-free = Next you play { $them }, as soon as they are free.
next-first-free = Next you play { $them }, whoever is free first.
next-awaiting = Waiting for { $them } to come back.
next-called = Your opponent is waiting. Come back, or you lose without playing.
next-done =
    { $format ->
        [arena] Time is up. The last matches are being played.
        [knockout] You are out of the knockout, and can watch the rest.
       *[round_robin] You have no more matches, and can watch the rest.
    }
next-late = This event began without you, so you are watching.
next-late-entered = This event began without you, so you are watching. You enter the next one.
next-may-join = You are watching, and can join in at any time.
next-arena-full = This arena takes no more entrants, so you are watching.
# In place of a name that has yet to come.
next-someone = someone
# These two join teams, as in "Ada and Bo, Cy and Di, or Ed and Flo".
next-teams-more = { $teams }, { $team }
next-teams-last = { $teams }, or { $team }
# $time is such as 0:45.
next-starts-in = Starts in { $time }
next-called-off-in = Called off in { $time }
next-walkover-in = Walkover in { $time }

## To sit out is to be given no matches for a while.

entry-sit-out = Sit out
entry-sit-out-ask = Sit out?
entry-sit-out-after = Sit out after this
entry-stay-in = Stay in
entry-come-back = Come back
entry-join-in = Join in
entry-enter-next = Enter the next one

## The title of a hidden tab, and a reminder of a result that went by quickly

cue-match-on = Your match is on
cue-play-next = You play next
cue-won = You won the last match.
cue-lost = You lost the last match.
cue-drew = You drew the last match.
cue-no-winner = Nobody won the last match.

## In the room

# Where the reader stands in the event, while they watch.
hall-own-place = Your place
hall-clock = Time left
hall-time-left = { $time } left
hall-time-up = Time is up
hall-end = End event
hall-end-ask = End the event for everyone?
hall-end-text = Matches in play are abandoned, and the standings are final as they are.
hall-to-lobby = Back to the lobby
hall-copy-link = Copy link
hall-link-copied = Link to the results copied.
hall-replays = Results and replays
tables-in-play = Tables in play
tables-none = No match is being played just now.
tables-fewer = Show fewer
# 7 or more.
tables-all = Show all { $count } tables
# Players or teams that there is no room to name.
tables-more-sides = and { $count } more
tables-watch = Watch
tables-watch-names = Watch { $names }
tables-watch-any = Watch a table
tables-next = Next table

## An event's lasting page

record-title =
    { $format ->
        [arena] { $game } arena
        [round_robin] { $game } round robin
       *[knockout] { $game } knockout
    }
# 2 or more.
record-facts = { $date } · { $count } entrants
record-loading = Loading the event…
record-trouble-unknown = No such event
record-advice-unknown = The link may be mistyped or cut short, or the event is no longer kept.
record-trouble-busy = The server is busy
record-advice-busy = It has too much to answer just now. This page will ask again by itself.
record-trouble-unreachable = The server cannot be reached
record-advice-unreachable = Check your connection. This page will try again by itself.
record-stale = These results may be out of date. This page will try again.
record-running = Still being played.
record-updates = New results appear here by themselves.
record-result = Final result
record-matches = Matches
record-match-count =
    { $count ->
        [one] 1 match
       *[other] { $count } matches
    }
record-whose = Whose matches
record-everyone = Everyone’s
record-name-you = { $name } (you)
record-name-bot = { $name } (bot)
record-none-yet = A match is listed once it is over.
record-none = None was played.
record-pages = Pages of matches
record-page = { $page } of { $pages }
record-newer = Newer
record-older = Older
