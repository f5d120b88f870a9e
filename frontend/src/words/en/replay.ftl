replay-loading = Loading the replay…
replay-title = { $game } replay
replay-its-event = Its event
replay-whose = Whose view
replay-as = As { $name }
# The left arrow goes back in every language.
replay-keys = Space plays and pauses. ← and → go back and forward.

replay-control-bar = Replay controls
replay-play = Play
replay-pause = Pause
replay-back = Back 5 seconds
replay-forward = Forward 5 seconds
replay-previous = Previous move
replay-next = Next move
replay-speed = Speed
replay-position = Position

## Why there is nothing to show: a heading, and then a sentence.

replay-unknown = No such replay
replay-unknown-why = The link may be mistyped, or the match is still being played, or it is no longer kept.
replay-cannot = This replay cannot be shown
replay-other-rules = The match was played under another version of the rules.
replay-no-game = It is a match of { $game }, a game that this server no longer has. Its result is kept.
replay-damaged = This replay is damaged
replay-damaged-why = The record of the match does not lead to its result.
replay-unreachable = The replay could not be loaded
replay-unreachable-why = The server did not answer. Try again in a moment.
