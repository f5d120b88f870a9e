# What a room asks before a step that costs something. Several costs may follow one another.

ask-leave-match = Leave in the middle of the match?
ask-leave-event = Leave in the middle of the event?
ask-leave-last = Leave and close the room?
ask-leave-forfeit = You forfeit the match and give up your seat.
ask-leave-ends-event = The event ends as it stands.
ask-leave-closes = Nobody else is here, so the room closes and its link stops working.

ask-resign = Resign?
ask-resign-team = Your team plays on with a bot in your place, and a win will not be yours.
ask-resign-cost = You lose this match, and stay in the room.
ask-end-table = End this match?
ask-end = End the match for everyone?
ask-end-cost = Nobody wins it, and it cannot be resumed.
ask-end-own = To end your own match is to resign it.
ask-host = Make { $name } the host?
ask-host-cost = They will pick the games and start the matches, in your place.
ask-seat = Who takes { $name }’s seat?
ask-seat-cost = They carry on from where the seat was left.
ask-remove = Remove { $name }?

ask-remove-room = They stay out until you let them back in.
ask-remove-club = They stay out of the club until an owner lets them back in.
ask-remove-decides = The match ends. Whoever is left wins, unless they are behind: then nobody does.
ask-remove-ends = The match ends, and nobody wins it.
ask-remove-bot = A bot plays their seat on, and it cannot win.
ask-remove-no-win = You give up any win in this match.
