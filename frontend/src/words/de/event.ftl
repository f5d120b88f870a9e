next-label = Als Nächstes
next-playing = Du spielst gegen { $them }.
next-playing-last = Du spielst gegen { $them }. Danach setzt du aus.
next-paired = Als Nächstes spielst du gegen { $them }.
next-undrawn = Du hast eine Partie. Die Teams werden beim Start ausgelost.
next-paired-again = Niemand hat gewonnen, also spielst du noch einmal gegen { $them }.
next-paired-away = Komm zurück, um gegen { $them } zu spielen.
next-sitting-out = Du setzt aus. { $cost }
next-still-in = Du bist noch dabei. Du spielst, sobald die Tische vor deinem entschieden sind.
next-after-tables = Als Nächstes spielst du gegen { $them }, sobald die Tische vor deinem entschieden sind.
next-anyone = Du spielst, sobald jemand frei ist.
next-once-free = Als Nächstes spielst du gegen { $them }, sobald es geht.
next-first-free = Als Nächstes spielst du gegen { $them }, je nachdem, wer zuerst frei ist.
next-awaiting = Warten auf die Rückkehr von { $them }.
next-called = Deine Partie wartet. Komm zurück, sonst verlierst du kampflos.
next-done =
    { $format ->
        [arena] Die Zeit ist um. Die letzten Partien laufen noch.
        [knockout] Du bist ausgeschieden und kannst weiter zuschauen.
       *[round_robin] Du hast keine Partien mehr und kannst weiter zuschauen.
    }
next-late = Dieses Turnier hat ohne dich begonnen, also schaust du zu.
next-late-entered = Dieses Turnier hat ohne dich begonnen, also schaust du zu. Beim nächsten bist du dabei.
next-may-join = Du schaust zu und kannst jederzeit einsteigen.
next-arena-full = Diese Arena nimmt niemanden mehr auf, also schaust du zu.
next-someone = jemand
next-teams-more = { $teams }, { $team }
next-teams-last = { $teams }, oder { $team }
next-starts-in = Start in { $time }
next-called-off-in = Absage in { $time }
next-walkover-in = Kampflos in { $time }

entry-sit-out = Aussetzen
entry-sit-out-ask = Aussetzen?
entry-sit-out-after = Danach aussetzen
entry-stay-in = Dabeibleiben
entry-come-back = Mitspielen
entry-join-in = Einsteigen
entry-enter-next = Nächstes Mal dabei

cue-match-on = Deine Partie läuft
cue-play-next = Du spielst gleich
cue-won = Du hast die letzte Partie gewonnen.
cue-lost = Du hast die letzte Partie verloren.
cue-drew = Die letzte Partie endete unentschieden.
cue-no-winner = Niemand hat die letzte Partie gewonnen.

hall-own-place = Dein Stand
hall-clock = Restzeit
hall-time-left = noch { $time }
hall-time-up = Die Zeit ist um
hall-end = Turnier beenden
hall-end-ask = Das Turnier für alle beenden?
hall-end-text = Laufende Partien werden abgebrochen, und die Tabelle gilt, wie sie ist.
hall-to-lobby = Zurück zur Lobby
hall-copy-link = Link kopieren
hall-link-copied = Link zu den Ergebnissen kopiert.
hall-replays = Ergebnisse und Wiederholungen
tables-in-play = Laufende Tische
tables-none = Gerade läuft keine Partie.
tables-fewer = Weniger zeigen
tables-all = Alle { $count } Tische zeigen
tables-more-sides = und { $count } mehr
tables-watch = Zuschauen
tables-watch-names = Zuschauen: { $names }
tables-watch-any = Zuschauen
tables-next = Nächster Tisch

record-title =
    { $format ->
        [arena] { $game }: Arena
        [knockout] { $game }: K.-o.-Runde
       *[round_robin] { $game }: Jeder gegen jeden
    }
record-facts = { $date } · { $count } Teilnehmer
record-loading = Das Turnier wird geladen …
record-trouble-unknown = Dieses Turnier gibt es nicht
record-advice-unknown = Vielleicht ist der Link falsch oder unvollständig, oder das Turnier ist nicht mehr gespeichert.
record-trouble-busy = Der Server ist ausgelastet
record-advice-busy = Er hat gerade zu viel zu tun. Diese Seite fragt von selbst noch einmal.
record-trouble-unreachable = Der Server ist nicht erreichbar
record-advice-unreachable = Prüf deine Verbindung. Diese Seite versucht es von selbst noch einmal.
record-stale = Diese Ergebnisse sind vielleicht veraltet. Die Seite versucht es noch einmal.
record-running = Läuft noch.
record-updates = Neue Ergebnisse erscheinen hier von selbst.
record-result = Endergebnis
record-matches = Partien
record-match-count =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }
record-whose = Wessen Partien
record-everyone = Alle
record-name-you = { $name } (du)
record-name-bot = { $name } (Bot)
record-none-yet = Eine Partie erscheint hier, sobald sie vorbei ist.
record-none = Es wurde keine gespielt.
record-pages = Seiten der Partien
record-page = { $page } von { $pages }
record-newer = Neuere
record-older = Ältere
