replay-loading = Wiederholung wird geladen …
replay-title = { $game }: Wiederholung
replay-its-event = Zum Turnier
replay-whose = Wessen Sicht
replay-as = Als { $name }
replay-keys = Die Leertaste startet und pausiert. ← und → springen zurück und vor.

replay-control-bar = Steuerung der Wiederholung
replay-play = Abspielen
replay-pause = Pause
replay-back = 5 Sekunden zurück
replay-forward = 5 Sekunden vor
replay-previous = Voriger Zug
replay-next = Nächster Zug
replay-speed = Tempo
replay-position = Position


replay-unknown = Diese Wiederholung gibt es nicht
replay-unknown-why = Der Link ist vielleicht vertippt, die Partie läuft noch, oder sie ist nicht mehr gespeichert.
replay-cannot = Diese Wiederholung lässt sich nicht zeigen
replay-other-rules = Die Partie wurde nach einer anderen Version der Regeln gespielt.
replay-no-game = Es ist eine Partie { $game }, und dieses Spiel hat der Server nicht mehr. Das Ergebnis bleibt erhalten.
replay-damaged = Diese Wiederholung ist beschädigt
replay-damaged-why = Die Aufzeichnung der Partie führt nicht zu ihrem Ergebnis.
replay-unreachable = Die Wiederholung ließ sich nicht laden
replay-unreachable-why = Der Server hat nicht geantwortet. Versuch es gleich noch einmal.
