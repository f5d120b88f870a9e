# The frame round a room: its bar, its menu and its alerts.

# In the title of the browser’s tab.
bar-club-title = { $club } · Season { $season }
room-playing = { $game } is being played.
room-seated = { $game }: { $count } seated.
bar-copy = Copy the invite link
bar-club = Club
# A room that anyone can find. The room’s code follows.
bar-open-room = Open room
bar-room = Room
# The bar’s buttons share 320 px, so keep them short.
bar-leave = Leave

ping-offline = Offline
ping-waiting = Waiting…
ping-ms = { $ms } ms
ping-hint = How play travels, and the round trip to the server
ping-overlay = Debug overlay: { $state }
ping-overlay-hint = Debug overlay (F12)
ping-no-webrtc = This browser has WebRTC turned off. You can still play, but a poor connection will show more.
# A player can make their own connection worse, to try it.
worsened-label = Added to your link
worsened-by = You added { $faults }.
worsened-delay = { $ms } ms delay
worsened-jitter = { $ms } ms jitter
worsened-loss = { $percent }% loss
worsened-undo = Undo

pause-hint = Pause (P)
pause-button = Pause
pause-title = Paused
pause-resume = Resume

panel-menu = Menu
panel-close = Close
panel-as-pad = Use this device as a controller
lobby-how-to = How to play
# Four tabs share 250 px.
tab-event = Event
tab-people = People
tab-controls = Controls
tab-advanced = Advanced

panel-end-match = End match

update-label = New version
update-text = { $site } has a new version.
update-reload = Reload now

banner-loss-dropped = Connection lost. Reconnecting…
banner-loss-restart = The server is restarting. Reconnecting…
banner-loss-refused = The server asked for a pause. Reconnecting soon…
banner-waiting = Waiting for the server…

banner-idle = Still there? The match is abandoned within { $seconds } s unless a player moves.
# In the title of the host’s tab.
asked-call = Start?
asked-label = Asked to start
asked-text = { $name } asks you to start, and becomes the host if you do nothing for 2 minutes.
asked-answer = I’m here

chat-waiting =
    { $count ->
        [one] { $count } line waits to be sent.
       *[other] { $count } lines wait to be sent.
    }
# It counts characters.
chat-too-long = Too long by { $count }.
chat-field = Chat message
chat-placeholder = Chat
chat-send = Send
chat-react = React

chat-reactions = Reactions
# $key is the digit to press.
chat-reaction-hint = { $label } ({ $key } while you play)

chat-log = Messages
chat-empty = Nobody has said anything yet.
chat-host = Host
chat-unread =
    { $count ->
        [one] { $count } new message
       *[other] { $count } new messages
    }

rename-label = Your name
rename-save = Save
# Keeps the name that the player was given.
rename-keep = Keep
