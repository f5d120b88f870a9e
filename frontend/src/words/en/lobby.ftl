# The lobby, and its ways to bring more people.

tab-match = Match
lobby-start = Start

lobby-game = Game

lobby-options = Options

# A turn has no time limit.
lobby-no-clock = No clock
lobby-seconds = { $seconds } s

start-waiting = Waiting for { $name } to start.
start-waiting-host = Waiting for the host to start.
start-event =
    { $format ->
        [arena] Start the arena
        [round_robin] Start the round robin
       *[knockout] Start the knockout
    }
start-needs-player =
    { $count ->
        [one] Needs { $count } more player.
       *[other] Needs { $count } more players.
    }
start-needs-entrant =
    { $count ->
        [one] Needs { $count } more entrant.
       *[other] Needs { $count } more entrants.
    }
start-needs-team =
    { $count ->
        [one] Needs { $count } more team.
       *[other] Needs { $count } more teams.
    }
start-one-sided = Needs a player on another team.
start-ask = Ask to start

lobby-couch = On this screen
lobby-couch-add = Add a player on this screen

invite-title = Invite a friend
invite-link = Invite link
invite-copy = Copy link
invite-lan = This link works on your own network.
invite-share = Share
invite-qr = QR code
invite-button = Invite
invite-copied = Invite link copied.
invite-send = Send this link: { $link }
invite-message = Play { $game } with me on { $site }

lock-on = Lock room
lock-off = Unlock room
lock-note = Locked: nobody new can join.

listing-on = List as open
listing-off = Stop listing
listing-offer = Anyone can then join, from the home page.
listing-locked = Open room, but not listed while it is locked.
listing-note = Open room: it is on the home page, and anyone can join.

screens-tv = Show on a TV
screens-pad = Use a phone as a controller
screens-watching =
    { $count ->
        [one] { $count } screen is watching.
       *[other] { $count } screens are watching.
    }
screens-remove =
    { $count ->
        [1] Remove the screen
       *[other] Remove the screens
    }

scan-to-join = Scan to join room { $room }
scan-for-tv = Open this address on the TV
scan-for-pad = Scan to use a phone as a controller
scan-new-tab = Open it here, in a new tab
scan-this-device = Use this device
scan-done = Done

lobby-season = Season { $season }
lobby-club-standings = Club standings
lobby-club-settings = Club settings
lobby-make-club = Make a club
lobby-make-club-note = Keep this link, and standings, for next time.

# A club’s four tabs share 290 px.
tab-standings = Standings
tab-events = Events
tab-members = Members
tab-settings = Settings

meet-looking = Looking for someone…
meet-host-away = The host, { $name }, is away. Someone else takes over within a minute.
meet-here = { $name } is here.
meet-countdown = Starting in { $seconds }…
meet-soon = Starting in a few seconds.
meet-challenged = { $name } wants to play.
meet-next = You are next.
meet-busy = { $name } is playing a bot.
meet-found = You have a match.
meet-when-ready = It begins when { $name } is ready.
meet-play-bot = Play a bot meanwhile
meet-not-yet = Not yet
meet-switch = End this and play

# In the title of the browser’s tab.
meet-call = Someone is here
