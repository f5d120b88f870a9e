tab-match = Partie
lobby-start = Start

lobby-game = Spiel

lobby-options = Optionen

lobby-no-clock = Ohne Uhr
lobby-seconds = { $seconds } s

start-waiting = Warten, bis { $name } startet.
start-waiting-host = Warten, bis der Host startet.
start-event =
    { $format ->
        [arena] Arena starten
        [round_robin] „Jeder gegen jeden“ starten
       *[knockout] K.-o.-Runde starten
    }
start-needs-player =
    { $count ->
        [one] Es fehlt noch { $count } Spieler.
       *[other] Es fehlen noch { $count } Spieler.
    }
start-needs-entrant =
    { $count ->
        [one] Es fehlt noch { $count } Teilnehmer.
       *[other] Es fehlen noch { $count } Teilnehmer.
    }
start-needs-team =
    { $count ->
        [one] Es fehlt noch { $count } Team.
       *[other] Es fehlen noch { $count } Teams.
    }
start-one-sided = Es fehlt jemand in einem anderen Team.
start-ask = Um Start bitten

lobby-couch = An diesem Bildschirm
lobby-couch-add = Weitere Person an diesem Bildschirm

invite-title = Lade jemanden ein
invite-link = Einladungslink
invite-copy = Link kopieren
invite-lan = Dieser Link funktioniert in deinem eigenen Netzwerk.
invite-share = Teilen
invite-qr = QR-Code
invite-button = Einladen
invite-copied = Einladungslink kopiert.
invite-send = Schick diesen Link: { $link }
invite-message = Spiel mit mir { $game } auf { $site }

lock-on = Raum sperren
lock-off = Raum entsperren
lock-note = Gesperrt: Niemand Neues kommt herein.

listing-on = Offen anzeigen
listing-off = Nicht anzeigen
listing-offer = Dann können alle über die Startseite beitreten.
listing-locked = Offener Raum, aber nicht angezeigt, solange er gesperrt ist.
listing-note = Offener Raum: Er steht auf der Startseite, und alle können beitreten.

screens-tv = Auf dem Fernseher zeigen
screens-pad = Handy als Controller nutzen
screens-watching =
    { $count ->
        [one] { $count } Bildschirm schaut zu.
       *[other] { $count } Bildschirme schauen zu.
    }
screens-remove =
    { $count ->
        [1] Bildschirm entfernen
       *[other] Bildschirme entfernen
    }

scan-to-join = Scannen, um Raum { $room } beizutreten
scan-for-tv = Öffne diese Adresse auf dem Fernseher
scan-for-pad = Scannen, um ein Handy als Controller zu nutzen
scan-new-tab = Hier in einem neuen Tab öffnen
scan-this-device = Dieses Gerät nutzen
scan-done = Fertig

lobby-season = Saison { $season }
lobby-club-standings = Clubtabelle
lobby-club-settings = Clubeinstellungen
lobby-make-club = Club gründen
lobby-make-club-note = Behalte diesen Link und die Tabelle fürs nächste Mal.

tab-standings = Tabelle
tab-events = Turniere
tab-members = Mitglieder
tab-settings = Optionen

meet-looking = Suche Mitspieler…
meet-host-away = { $name } ist Host und gerade weg. Binnen einer Minute übernimmt jemand anderes.
meet-here = { $name } ist da.
meet-countdown = Start in { $seconds }…
meet-soon = Start in wenigen Sekunden.
meet-challenged = { $name } will spielen.
meet-next = Du bist gleich dran.
meet-busy = { $name } spielt gegen einen Bot.
meet-found = Partie gefunden.
meet-when-ready = Sie beginnt, sobald { $name } bereit ist.
meet-play-bot = Solange gegen Bot spielen
meet-not-yet = Noch nicht
meet-switch = Beenden und spielen

meet-call = Jemand ist da
