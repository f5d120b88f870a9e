## The server's refusals, by their cause in backend/protocol/src/refusal.rs. They say what it says,
## less any value that is English.

refusal-frame_too_large = That is too long to send.
refusal-message_failed = The server failed on that message.
refusal-request_failed = The server failed on that request.

refusal-name_too_long = A name can have at most { $most } characters.
refusal-blank_name = A name cannot be blank.
refusal-bad_chat = A chat line has 1 to { $most } characters.
refusal-name_is_fixed = Your name comes from this site's sign-in, and cannot be changed here.
refusal-sign_in_to_create = Only people who have signed in can make a room here. Anyone can join one by its link.
refusal-banned = You are banned from this server.

refusal-unknown_room = There is no room with that code. It may have closed.
refusal-room_full = This room has { $most } people.
refusal-room_locked = The host has locked this room.
refusal-too_many_screens = This room has { $most } screens.
refusal-everyone_left = Everyone has left this room.
refusal-not_in_room = Join a room first.
refusal-replaced = You opened this room somewhere else.
refusal-removed_by_host = The host removed you.
refusal-still_removed = You were removed from this room. You can come back once the host lets you in.
refusal-removed_by_admin = An admin removed you from the room.
refusal-closed_by_admin = An admin closed this room.
refusal-closed_by_fault = A fault in the server ended this room. You can make another.

refusal-not_host = Only the host can do that.
refusal-unknown_game = The home page shows all the games.
refusal-unknown_option = This game has no such option.
refusal-option_out_of_range = That option cannot have that value.
refusal-unknown_member = That player is not in the room.
refusal-host_not_here = The new host must be a person who is here.
refusal-no_free_seat = Every seat is taken.
refusal-not_enough_players = This game needs { $needed } players. Invite a friend or add a bot.
refusal-no_teams = There are no teams to pick with this game, its options and this format.
refusal-unknown_team = There is no such team.
refusal-team_full = { $most ->
    [one] A team has at most { $most } player. Someone must leave it first, or the host can move them.
   *[other] A team has at most { $most } players. Someone must leave it first, or the host can move them.
}
refusal-not_seated = Only someone with a seat can be put on a team.
refusal-one_team = Everyone is on one team. Have someone change sides, or add a bot.
refusal-cannot_give_seat = A seat can go from a player who is away to a spectator who is here.
refusal-taker_has_left = That player has left this match.

refusal-bad_table_size = With this game and its options, a table cannot have that size.
refusal-round_robin_is_for_two = A round robin is played at tables of two. For larger tables, use an arena or a knockout.
refusal-round_robin_is_for_two_teams = A round robin is played by two teams at a table. For more, use an arena or a knockout.
refusal-event_needs_opponents = This game is for one player, so its only format is single.
refusal-not_enough_entrants = This event needs { $needed } entrants who are here and want to play. Invite a friend or add a bot.
refusal-not_enough_teams = This event needs { $needed } teams. Invite a friend, add a bot, or pick different teams.
refusal-too_many_entrants = An event can start with at most { $most } entrants. Remove a bot, or have someone watch.
refusal-event_running = Wait until the event is over. The host can end it.
refusal-no_event = No event is running.
refusal-unknown_table = No match is being played at that table.
refusal-at_own_table = You can watch another table once your own match is over.
refusal-quick_play_off = This server has no quick play and no open rooms. Send your friends a link.
refusal-mid_upgrade = The server is being upgraded. Try that again in a few minutes.

refusal-bad_title = A club's title has 1 to { $most } characters.
refusal-not_owner = Only an owner of the club can do that.
refusal-not_in_club = That player is not a member of this club.
refusal-bad_owner_count = A club has 1 to { $most } owners.
refusal-cannot_remove_owner = An owner cannot be removed. Another owner can make them a plain member first.
refusal-club_cannot_be_open = A club cannot be open, since that would publish its code.
refusal-club_deleted = This club has been deleted.
refusal-no_webhooks = This server sends no webhooks for clubs. Its operator can allow them with --webhook-allow.
# $prefixes are addresses.
refusal-webhook_not_allowed = The webhook's URL must lie under { $prefixes }.
refusal-members_token_needed = Only a member of the club can see this.
refusal-signed_in_already = You are signed in, so this device cannot become another player. Sign in on your other device too.
refusal-unknown_link_code = That code is wrong, used or over ten minutes old. Get a new one on the other device.

refusal-match_running = Wait until the match is over.
refusal-no_match = No match is being played.
refusal-not_playing = You are watching this match.
refusal-cannot_pause = Only someone who plays alone against bots can pause, and not in an event.
refusal-illegal_action = That move is not allowed now.
refusal-bad_text = That must be a line of 1 to { $most } characters.
refusal-bad_number = That must be a whole number from { $min } to { $max }.
refusal-too_much_text = This match can take no more text. Choose a move as it is.
refusal-stale_turn = That move was for another turn.
refusal-repeated_action = You have already made that move.
refusal-not_your_turn = It is not your turn.

refusal-server_full = The server is full. Try again soon.
refusal-too_busy_for_room = The server is too busy for another room. Try again in a minute.
refusal-too_busy_for_match = The server is too busy for another match. Try again in a minute.
refusal-not_ready = The server is not ready. Try again.
refusal-stopping = The server is stopping.
refusal-room_moving = The room cannot be reached just now. Try again in a moment.
refusal-pod_silent = Another server did not answer. Try again in a moment.
refusal-database_silent = The database did not answer. See the server's log.

## $limit is the name of a setting, which the operator needs in order to raise it.

refusal-at_capacity = The server is full (limit { $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_connections = Your network has too many connections (limit { $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_rooms = Your network has too many rooms open (limit { $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_clubs = Your network has made too many clubs (limit { $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_bots = Your network has too many bots in play (limit { $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_messages = You sent too many messages (limit { $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_commands = You are going too fast (limit { $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_datagrams = You sent too many datagrams (limit { $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_much_output = Your network has caused too much traffic (limit { $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_requests = Your network made too many requests (limit { $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_replays = Your network asked for too much history (limit { $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_wrong_codes = Your network tried too many wrong room codes (limit { $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-members_only = Too many wrong codes.
