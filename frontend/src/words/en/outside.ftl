## The screens that stand in for a room.

outside-connecting = Connecting…
outside-unreachable = Cannot reach the server
outside-keeps-trying = It may be down, restarting or full. This page keeps trying, and will go on by itself.
outside-failed = That did not work
outside-play-here = Play here instead

## Why one is not in the room, by the refusal's cause or else its code.

shut-out-unknown_room = No such room
shut-out-unknown_game = No such game
shut-out-room_full = This room is full
shut-out-room_locked = This room is locked
shut-out-replaced = You are playing in another tab
shut-out-removed = You were removed from the room
shut-out-room_closed = This room was closed
shut-out-server_full = The server is busy
shut-out-too_many = Your network has reached a limit
shut-out-rate_limited = Too many tries, too quickly
shut-out-banned = You are banned from this server
shut-out-club_deleted = This club has been deleted
shut-out-quick_play_off = Quick play is turned off
shut-out-sign_in_to_create = Sign in to start a game

## Shown in place of the refusal's own sentence.

shut-advice-unknown_room = The code may be mistyped, or the room has closed. Ask for a new link, or make your own.
shut-advice-room_locked = Ask the host to unlock it, then try again.
shut-advice-replaced = Your place in this room moved there, or to a device that you have linked.
shut-advice-removed = You stay out until the host lets you back in. In a club, only an owner can.
shut-advice-club_deleted = Its link no longer works, and its standings are gone.
