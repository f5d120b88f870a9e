common-cancel = Cancel
common-try-again = Try again
common-go-home = Go home
common-back-to-games = Back to the games
common-sign-in = Sign in
common-qr = QR code of the link
# A small tag beside one’s own name.
common-you = you

announcement-label = Announcement
announcement-from = From the admin:
announcement-dismiss = Dismiss

## How well a bot plays.

level-easy = easy
level-normal = normal
level-hard = hard

## Options that many games have.

usual-option-turn_seconds = Turn clock
usual-option-snapshot_rate = Snapshots a second

## Tags beside a name.

standing-as-resigned = resigned
standing-as-left = left
standing-as-removed = removed
standing-as-absent = absent
standing-as-stand_in = bot standing in
standing-as-bot = bot
standing-as-program = program
# Not connected just now.
standing-as-away = away
# Not connected for a minute or more.
standing-as-gone = gone
in-queue-at = { $place ->
    [1] next up
   *[other] number { $place } in the queue
}

## Why one is only watching.

own-exit-resigned = you resigned
own-exit-left = you left the match
own-exit-removed = you were removed from the match
own-exit-absent = you were away too long

## Quiet lines among the chat.

news-joined = { $name } joined
news-left = { $name } left
news-gone = { $name } has been away for a minute
news-removed = { $name } was removed
news-host = { $name } is now the host
news-asked = { $name } asked the host to start

## What a screen reader calls each reaction.

emote-nice = Nice
emote-laugh = Ha ha
emote-wow = Wow
emote-cry = Oh no
emote-growl = Grr
emote-good-game = GG, good game

## Passing notices.

notice-not-connected = Not connected. Try again in a moment.
notice-unreachable = The server cannot be reached.
notice-lines-waiting = Your earlier lines are still waiting. Try again in a moment.
notice-asked-host = You asked the host to start. If they do nothing for two minutes, you take over.
notice-clock-moved = Your time ran out, so the clock moved for you.
notice-no-rules = This server was built without the WebAssembly of { $game }. Its log says why.
