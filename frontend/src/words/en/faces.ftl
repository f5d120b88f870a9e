## Several players at one screen.

couch-full = Four can play on one screen. Others can join with the link.
couch-keyboard-full = The keyboard takes two. Press Start on a gamepad to add another.
couch-spare-gamepad = Start on a spare gamepad adds a player too.
couch-keyboard = The keyboard
couch-gamepad = Gamepad { $number }
couch-asleep = { $device } (press a button on it)
couch-bar-turns = A game of turns is for one player to a screen, so that no hand is seen. The others sit out, or use a phone.
couch-bar-event = In an event each player needs a screen or a phone of their own, so the others here sit out.
couch-whose-keys = Who has which keys
couch-joining = Joining…
couch-player = Player { $number }
couch-controls-of = Controls of player { $number }
couch-play = Play
couch-remove = Remove
couch-remove-player = Remove player { $number }
couch-remove-question = Remove player { $number } in the middle of the match?
couch-remove-cost = They forfeit the match and give up their seat.
couch-name-of = Name of player { $number }
couch-new-name = New name
couch-rename = Rename
# $why is a whole sentence.
couch-refused = Player { $number } is not in the room: { $why }

## A phone as a controller.

# Leads to the room's whole page.
handset-full-room = Full room
handset-change-name = Change name
handset-in-play = { $game } is being played
handset-settings = Game, players and options

## A shared screen.

tv-title = TV
tv-join = Join
tv-locked = The room is locked to newcomers.
# The address follows.
tv-scan = Scan to play with your phone, or open
tv-missing = Needs { $count } more to start.
tv-who = Who is here
tv-next = Next up
tv-tables = Tables
