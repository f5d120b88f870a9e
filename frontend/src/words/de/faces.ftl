couch-full = An einem Bildschirm können vier spielen. Weitere kommen per Link dazu.
couch-keyboard-full = Die Tastatur reicht für zwei. Drück Start auf einem Gamepad, um jemanden hinzuzufügen.
couch-spare-gamepad = Auch Start auf einem freien Gamepad fügt jemanden hinzu.
couch-keyboard = Die Tastatur
couch-gamepad = Gamepad { $number }
couch-asleep = { $device } (drück dort eine Taste)
couch-bar-turns = Rundenspiele brauchen einen Bildschirm pro Person, damit niemand in fremde Karten sieht. Die anderen setzen aus oder nehmen ein Handy.
couch-bar-event = Im Turnier brauchen alle einen eigenen Bildschirm oder ein Handy, daher setzen die anderen hier aus.
couch-whose-keys = Wer welche Tasten hat
couch-joining = Tritt bei …
couch-player = Spieler { $number }
couch-controls-of = Steuerung von Spieler { $number }
couch-play = Mitspielen
couch-remove = Entfernen
couch-remove-player = Spieler { $number } entfernen
couch-remove-question = Spieler { $number } mitten in der Partie entfernen?
couch-remove-cost = Die Partie gilt dann als verloren, und der Platz wird frei.
couch-name-of = Name von Spieler { $number }
couch-new-name = Neuer Name
couch-rename = Ändern
couch-refused = Spieler { $number } ist nicht im Raum: { $why }


handset-full-room = Zum Raum
handset-change-name = Name ändern
handset-in-play = { $game } läuft gerade
handset-settings = Spiel, Leute und Optionen


tv-title = TV
tv-join = Beitreten
tv-locked = Der Raum ist für Neue gesperrt.
tv-scan = Scanne, um per Handy zu spielen, oder öffne
tv-missing = { $count ->
    [one] Zum Start fehlt noch { $count }.
   *[other] Zum Start fehlen noch { $count }.
}
tv-who = Wer da ist
tv-next = Als Nächstes
tv-tables = Tische
