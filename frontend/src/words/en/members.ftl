# Who is in a room, and on which team.

members-players = Players
members-queue = Queue
# The heading over the spectators.
members-watching = Watching
members-entrants = Entrants
members-not-entering = Not entering
seats-fill = Fill with bots

seats-free =
    { $count ->
        [one] Free seat
       *[other] { $count } free seats
    }
members-entrant-count =
    { $count ->
        [one] { $count } entrant
       *[other] { $count } entrants
    }
bots-add = Add a bot
# For voice control, a button’s label must hold the words that it shows.
bots-add-level =
    { $level ->
        [easy] Add easy bot
        [hard] Add hard bot
       *[normal] Add normal bot
    }

# These go under a name, with dots between them.
member-here = on this screen
member-host = host
member-owner = owner
member-sitting-out = sitting out
member-muted = muted
member-bot =
    { $level ->
        [easy] easy bot
        [hard] hard bot
       *[normal] normal bot
    }
member-wins =
    { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
member-rename = Rename
member-resign = Resign
member-do-mute = Mute
member-label-mute = Mute { $name }
member-do-unmute = Unmute
member-label-unmute = Unmute { $name }
member-do-give-seat = Give seat
member-label-give-seat = Give seat of { $name }
member-do-make-host = Make host
member-label-make-host = Make host: { $name }
member-do-remove = Remove
member-label-remove = Remove { $name }
bots-total =
    { $count ->
        [one] { $count } bot
       *[other] { $count } bots
    }
bots-count-easy = { $count } easy
bots-count-normal = { $count } normal
bots-count-hard = { $count } hard
bots-remove-one = Remove one
bots-remove-all = Remove all

removed-title = Removed
removed-owner-only = Only an owner can let them back in.
removed-do-show = Show chat
removed-label-show = Show chat of { $name }
removed-do-hide = Hide chat
removed-label-hide = Hide chat of { $name }
removed-readmit = Let back in
removed-readmit-label = Let back in: { $name }

place-sit = Sit
place-stand = Stand
place-join-queue = Join queue
place-leave-queue = Leave queue
# Signs up for an event.
place-enter = Enter
place-sit-out = Sit out
place-label = Your place
# Tells a player that they are a spectator.
place-watching = Watching
