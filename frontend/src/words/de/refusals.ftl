refusal-frame_too_large = Das ist zu lang zum Senden.
refusal-message_failed = Dabei hatte der Server einen Fehler.
refusal-request_failed = Bei dieser Anfrage hatte der Server einen Fehler.

refusal-name_too_long = Ein Name darf höchstens { $most } Zeichen haben.
refusal-blank_name = Ein Name darf nicht leer sein.
refusal-bad_chat = Eine Nachricht hat 1 bis { $most } Zeichen.
refusal-name_is_fixed = Dein Name kommt von der Anmeldung und lässt sich hier nicht ändern.
refusal-sign_in_to_create = Nur wer angemeldet ist, kann hier einen Raum erstellen. Per Link können alle beitreten.
refusal-banned = Du bist auf diesem Server gesperrt.

refusal-unknown_room = Es gibt keinen Raum mit diesem Code. Vielleicht wurde er geschlossen.
refusal-room_full = In diesem Raum sind schon { $most } Leute.
refusal-room_locked = Der Host hat diesen Raum gesperrt.
refusal-too_many_screens = Dieser Raum hat schon { $most } Bildschirme.
refusal-everyone_left = Alle haben diesen Raum verlassen.
refusal-not_in_room = Tritt zuerst einem Raum bei.
refusal-replaced = Du hast diesen Raum woanders geöffnet.
refusal-removed_by_host = Der Host hat dich entfernt.
refusal-still_removed = Du wurdest aus diesem Raum entfernt. Du kannst zurück, sobald der Host dich einlässt.
refusal-removed_by_admin = Ein Admin hat dich aus dem Raum entfernt.
refusal-closed_by_admin = Ein Admin hat diesen Raum geschlossen.
refusal-closed_by_fault = Ein Serverfehler hat diesen Raum beendet. Du kannst einen neuen erstellen.

refusal-not_host = Das kann nur der Host.
refusal-unknown_game = Die Startseite zeigt alle Spiele.
refusal-unknown_option = Dieses Spiel hat diese Option nicht.
refusal-option_out_of_range = Dieser Wert geht bei dieser Option nicht.
refusal-unknown_member = Diese Person ist nicht im Raum.
refusal-host_not_here = Host kann nur ein Mensch werden, der da ist.
refusal-no_free_seat = Alle Plätze sind besetzt.
refusal-not_enough_players = Dieses Spiel braucht { $needed } Mitspielende. Lade jemanden ein oder nimm einen Bot dazu.
refusal-no_teams = Mit diesem Spiel, seinen Optionen und diesem Format gibt es keine Teams.
refusal-unknown_team = Dieses Team gibt es nicht.
refusal-team_full = { $most ->
    [one] Ein Team hat höchstens { $most } Mitglied. Erst muss jemand gehen oder vom Host verschoben werden.
   *[other] Ein Team hat höchstens { $most } Mitglieder. Erst muss jemand gehen oder vom Host verschoben werden.
}
refusal-not_seated = In ein Team kann nur, wer einen Platz hat.
refusal-one_team = Alle sind im selben Team. Lass jemanden wechseln oder nimm einen Bot dazu.
refusal-cannot_give_seat = Ein Platz kann nur von Abwesenden an anwesende Zuschauer gehen.
refusal-taker_has_left = Diese Person hat die Partie verlassen.

refusal-bad_table_size = Mit diesem Spiel und seinen Optionen geht diese Tischgröße nicht.
refusal-round_robin_is_for_two = Jeder gegen jeden geht nur an Zweiertischen. Nimm für größere eine Arena oder K.-o.-Runde.
refusal-round_robin_is_for_two_teams = Jeder gegen jeden geht nur mit zwei Teams pro Tisch. Nimm für mehr eine Arena oder K.-o.-Runde.
refusal-event_needs_opponents = Dieses Spiel spielt man allein, daher gibt es kein Turnier.
refusal-not_enough_entrants = Dieses Turnier braucht { $needed } Anwesende, die spielen wollen. Lade jemanden ein oder nimm einen Bot dazu.
refusal-not_enough_teams = Dieses Turnier braucht { $needed } Teams. Lade jemanden ein, nimm einen Bot dazu oder teile die Teams neu ein.
refusal-too_many_entrants = Ein Turnier startet mit höchstens { $most } Teilnehmenden. Entferne einen Bot oder lass jemanden zuschauen.
refusal-event_running = Warte, bis das Turnier vorbei ist. Der Host kann es beenden.
refusal-no_event = Es läuft kein Turnier.
refusal-unknown_table = An diesem Tisch läuft keine Partie.
refusal-at_own_table = Nach deiner Partie kannst du an einem anderen Tisch zuschauen.
refusal-quick_play_off = Dieser Server hat kein Schnelles Spiel und keine offenen Räume. Schick deinen Freunden einen Link.
refusal-mid_upgrade = Der Server wird aktualisiert. Versuch es in ein paar Minuten noch einmal.

refusal-bad_title = Ein Clubname hat 1 bis { $most } Zeichen.
refusal-not_owner = Das kann nur die Leitung des Clubs.
refusal-not_in_club = Diese Person ist nicht Mitglied in diesem Club.
refusal-bad_owner_count = Einen Club leiten 1 bis { $most } Personen.
refusal-cannot_remove_owner = Wer zur Leitung gehört, lässt sich nicht entfernen. Die Leitung kann die Person erst zum einfachen Mitglied machen.
refusal-club_cannot_be_open = Ein Club kann nicht offen sein, denn das würde seinen Code verraten.
refusal-club_deleted = Dieser Club wurde gelöscht.
refusal-no_webhooks = Dieser Server sendet keine Webhooks für Clubs. Der Betreiber kann sie mit --webhook-allow erlauben.
refusal-webhook_not_allowed = Die URL des Webhooks muss unter { $prefixes } liegen.
refusal-members_token_needed = Das sehen nur Mitglieder des Clubs.
refusal-signed_in_already = Du bist angemeldet, daher kann dieses Gerät niemand anderes werden. Melde dich auch auf deinem anderen Gerät an.
refusal-unknown_link_code = Der Code ist falsch, verbraucht oder älter als zehn Minuten. Hol dir auf dem anderen Gerät einen neuen.

refusal-match_running = Warte, bis die Partie vorbei ist.
refusal-no_match = Es läuft keine Partie.
refusal-not_playing = Du schaust bei dieser Partie zu.
refusal-cannot_pause = Pausieren kann nur, wer allein gegen Bots spielt, und nicht im Turnier.
refusal-illegal_action = Dieser Zug ist jetzt nicht erlaubt.
refusal-bad_text = Das muss eine Zeile mit 1 bis { $most } Zeichen sein.
refusal-bad_number = Das muss eine ganze Zahl von { $min } bis { $max } sein.
refusal-too_much_text = Diese Partie fasst keinen Text mehr. Wähle einen Zug, wie er ist.
refusal-stale_turn = Dieser Zug kam zu spät.
refusal-repeated_action = Diesen Zug hast du schon gemacht.
refusal-not_your_turn = Du bist nicht dran.

refusal-server_full = Der Server ist voll. Versuch es bald noch einmal.
refusal-too_busy_for_room = Der Server ist zu ausgelastet für noch einen Raum. Versuch es in einer Minute noch einmal.
refusal-too_busy_for_match = Der Server ist zu ausgelastet für noch eine Partie. Versuch es in einer Minute noch einmal.
refusal-not_ready = Der Server ist nicht bereit. Versuch es noch einmal.
refusal-stopping = Der Server fährt herunter.
refusal-room_moving = Der Raum ist gerade nicht erreichbar. Versuch es gleich noch einmal.
refusal-pod_silent = Ein anderer Server hat nicht geantwortet. Versuch es gleich noch einmal.
refusal-database_silent = Die Datenbank hat nicht geantwortet. Mehr steht im Log des Servers.

refusal-at_capacity = Der Server ist voll ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_connections = Dein Netzwerk hat zu viele Verbindungen ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_rooms = Dein Netzwerk hat zu viele Räume offen ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_clubs = Dein Netzwerk hat zu viele Clubs gegründet ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_bots = Dein Netzwerk hat zu viele Bots im Spiel ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_messages = Du hast zu viele Nachrichten gesendet ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_commands = Du bist zu schnell ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_datagrams = Du hast zu viele Pakete gesendet ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_much_output = Dein Netzwerk hat zu viel Datenverkehr verursacht ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_requests = Dein Netzwerk hat zu viele Anfragen gestellt ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_replays = Dein Netzwerk hat zu viel Verlauf abgerufen ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_wrong_codes = Dein Netzwerk hat zu viele falsche Raumcodes probiert ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-members_only = Zu viele falsche Codes.
