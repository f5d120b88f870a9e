how-to-play = How to play
how-to-play-close = Got it

# Each can be the subject of a sentence, in the singular.
team-blue = Team Blue
team-orange = Team Orange
team-yellow = Team Yellow
team-plum = Team Plum
team-numbered = Team { $number }
same-name-mark = Another name here looks the same

stage-score = Score
# The joystick on a touch screen.
stage-stick = Stick
stage-one-view = Here a screen can follow only one player. To share it, pick a field that fits on it.

hold-region = Pause
hold-resuming = Back in { $seconds }
hold-waiting = Waiting for { $names }
hold-waiting-anyone = Waiting for a player
hold-forfeit = The match is forfeit in { $seconds } s.

turn-yours = Your turn
turn-of = { $name }’s turn
# Always more than one.
turn-of-many = Waiting for { $count } players
turn-warning = { $seconds } seconds left
