common-cancel = Abbrechen
common-try-again = Noch einmal
common-go-home = Zur Startseite
common-back-to-games = Zurück zu den Spielen
common-sign-in = Anmelden
common-qr = QR-Code des Links
common-you = du

announcement-label = Ankündigung
announcement-from = Vom Admin:
announcement-dismiss = Ausblenden

level-easy = leicht
level-normal = normal
level-hard = schwer

usual-option-turn_seconds = Zugzeit
usual-option-snapshot_rate = Snapshots pro Sekunde

standing-as-resigned = aufgegeben
standing-as-left = gegangen
standing-as-removed = entfernt
standing-as-absent = abwesend
standing-as-stand_in = Bot springt ein
standing-as-bot = Bot
standing-as-program = Programm
standing-as-away = kurz weg
standing-as-gone = weg
in-queue-at = { $place ->
    [1] gleich dran
   *[other] Nummer { $place } in der Warteschlange
}

own-exit-resigned = du hast aufgegeben
own-exit-left = du hast die Partie verlassen
own-exit-removed = du wurdest aus der Partie entfernt
own-exit-absent = du warst zu lange weg

news-joined = { $name } ist dazugekommen
news-left = { $name } ist gegangen
news-gone = { $name } ist seit einer Minute weg
news-removed = { $name } wurde entfernt
news-host = { $name } ist jetzt Host
news-asked = { $name } bittet den Host zu starten

emote-nice = Stark
emote-laugh = Haha
emote-wow = Wow
emote-cry = O nein
emote-growl = Grr
emote-good-game = GG, gutes Spiel

notice-not-connected = Keine Verbindung. Versuch es gleich noch einmal.
notice-unreachable = Der Server ist nicht erreichbar.
notice-lines-waiting = Deine letzten Nachrichten warten noch. Versuch es gleich noch einmal.
notice-asked-host = Du hast den Host gebeten zu starten. Passiert zwei Minuten lang nichts, übernimmst du.
notice-clock-moved = Deine Zeit ist um, also hat die Uhr für dich gezogen.
notice-no-rules = Dieser Server wurde ohne das WebAssembly von { $game } gebaut. Sein Log nennt den Grund.
