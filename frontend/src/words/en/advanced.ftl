# A room’s Advanced tab.

advanced-netcode = Netcode
advanced-gist-baseline = No help against lag, to compare the others with.
advanced-gist-default = Guesses nothing, so a key shows only once the server has answered.
advanced-gist-responsive = A key shows at once, on any connection. Rooms start on this.
advanced-gist-custom = A mix of flags that is no preset.
advanced-host-only = Only the host can change these.
advanced-flags = Flags
advanced-overlay = In a match, press F12 or tap your ping for the debug overlay.
advanced-idle = No effect in { $game }.
advanced-needs-prediction = No effect without prediction.

links-label = Connections
links-column-player = Player
links-column-ping = Ping
links-column-jitter = Jitter
links-column-loss = Loss
links-column-transport = Transport
links-measuring = Measuring…
links-away = Away

flip-preset = The host set the netcode to { $preset }.
flip-changes = The host changed the netcode: { $changes }.
flip-on = { $flag } on
flip-off = { $flag } off
# The flags’ titles, as they are written inside a sentence.
flip-name-clock_sync = clock sync
flip-name-adaptive_buffer = adaptive buffer
flip-name-prediction = prediction
flip-name-lag_compensation = lag compensation
flip-name-ball_snap = ball snap
