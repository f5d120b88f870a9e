bar-club-title = { $club } · Saison { $season }
room-playing = { $game } wird gerade gespielt.
room-seated =
    { $count ->
        [one] { $game }: { $count } Platz besetzt.
       *[other] { $game }: { $count } Plätze besetzt.
    }
bar-copy = Einladungslink kopieren
bar-club = Club
bar-open-room = Offener Raum
bar-room = Raum
bar-leave = Gehen

ping-offline = Offline
ping-waiting = Warten…
ping-ms = { $ms } ms
ping-hint = Wie das Spiel übertragen wird, und die Laufzeit zum Server und zurück
ping-overlay = Debug-Anzeige: { $state }
ping-overlay-hint = Debug-Anzeige (F12)
ping-no-webrtc = In diesem Browser ist WebRTC aus. Du kannst trotzdem spielen, merkst eine schlechte Verbindung aber stärker.
worsened-label = Deiner Verbindung hinzugefügt
worsened-by = Du hast { $faults } hinzugefügt.
worsened-delay = { $ms } ms Verzögerung
worsened-jitter = { $ms } ms Jitter
worsened-loss = { $percent } % Verlust
worsened-undo = Zurück

pause-hint = Pause (P)
pause-button = Pause
pause-title = Pausiert
pause-resume = Weiter

panel-menu = Menü
panel-close = Schließen
panel-as-pad = Dieses Gerät als Controller nutzen
lobby-how-to = So geht’s
tab-event = Turnier
tab-people = Leute
tab-controls = Steuerung
tab-advanced = Erweitert

panel-end-match = Partie beenden

update-label = Neue Version
update-text = Es gibt eine neue Version von { $site }.
update-reload = Neu laden

banner-loss-dropped = Verbindung verloren. Verbinde neu…
banner-loss-restart = Der Server startet neu. Verbinde neu…
banner-loss-refused = Der Server bittet um eine Pause. Verbinde gleich neu…
banner-waiting = Warten auf den Server…

banner-idle = Noch da? Wenn niemand spielt, wird die Partie in spätestens { $seconds } s abgebrochen.
asked-call = Start?
asked-label = Bitte um Start
asked-text = { $name } bittet dich zu starten und wird Host, wenn du 2 Minuten lang nichts tust.
asked-answer = Bin da

chat-waiting =
    { $count ->
        [one] { $count } Nachricht wartet aufs Senden.
       *[other] { $count } Nachrichten warten aufs Senden.
    }
chat-too-long = { $count } Zeichen zu lang.
chat-field = Chatnachricht
chat-placeholder = Chat
chat-send = Senden
chat-react = Reagieren

chat-reactions = Reaktionen
chat-reaction-hint = { $label } ({ $key } während des Spiels)

chat-log = Nachrichten
chat-empty = Noch hat niemand etwas gesagt.
chat-host = Host
chat-unread =
    { $count ->
        [one] { $count } neue Nachricht
       *[other] { $count } neue Nachrichten
    }

rename-label = Name
rename-save = OK
rename-keep = Passt
