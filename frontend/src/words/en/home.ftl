home-welcome = Send a link and play. No accounts, nothing to install.
home-signed-in = Signed in as { $name }.
# A link to sign in follows each of these two.
home-guests-create = Play as a guest, or as yourself.
home-guests-join = Guests can join by a link or a code. To start a game:
home-play-bot = Play a bot
home-make-room = Make a room
home-quick = Quick play
home-quick-awaited = someone is here
home-quick-stranger = with a stranger
home-bot-level = Bot level
home-have-code = Have a room code?
home-code = Code
home-join = Join
home-bad-code = Enter the room’s link, or its code of six letters and digits.
home-other-device = Use another device
# The lab is only in English.
home-lab = The lab: see how online games hide lag

home-clubs = Your clubs
home-all-clubs = Show all { $count }

way-back-label = Your room
way-back-playing = You were playing { $game }.
way-back-waiting = You were in a room for { $game }.
way-back-go = Back to room { $room }

listing-title = Open rooms
listing-all = Show all
listing-gone = No longer open
listing-people = { $count ->
    [one] { $count } person
   *[other] { $count } people
}
listing-seats = { $count ->
    [0] full
    [one] { $count } seat free
   *[other] { $count } seats free
}
listing-watch = Watch
# For a screen reader. Each begins with the word on its button.
listing-watch-room = Watch { $game } in room { $room }
listing-join-room = Join { $game } in room { $room }

recent-title = Your recent matches
# $rivals is a list of names, or a count of other players or teams.
recent-against = { $game } against { $rivals }
recent-others = { $count ->
    [one] { $count } other
   *[other] { $count } others
}
recent-other-teams = { $count } other teams
recent-on-team = on { $team }
recent-own-share = you played { $percent }%
recent-rival-resigned = opponent resigned
recent-rival-left = opponent left
recent-rival-removed = opponent removed
recent-rival-absent = opponent absent
recent-passed-on = Seat passed on
recent-replay = Replay
