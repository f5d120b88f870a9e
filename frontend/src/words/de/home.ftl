home-welcome = Link schicken und losspielen. Ohne Konto, ohne Installation.
home-signed-in = Angemeldet als { $name }.
home-guests-create = Spiel als Gast oder unter deinem Namen.
home-guests-join = Gäste treten per Link oder Code bei. Um ein Spiel zu starten:
home-play-bot = Gegen Bot
home-make-room = Neuer Raum
home-quick = Schnelles Spiel
home-quick-awaited = jemand wartet
home-quick-stranger = mit Fremden
home-bot-level = Bot-Stärke
home-have-code = Hast du einen Raumcode?
home-code = Code
home-join = Beitreten
home-bad-code = Gib den Link des Raums ein oder seinen Code aus sechs Buchstaben und Ziffern.
home-other-device = Anderes Gerät nutzen
home-lab = Das Labor: wie Onlinespiele Lag verbergen (englisch)

home-clubs = Deine Clubs
home-all-clubs = Alle { $count } zeigen

way-back-label = Dein Raum
way-back-playing = Du hast { $game } gespielt.
way-back-waiting = Du warst in einem Raum für { $game }.
way-back-go = Zurück zu Raum { $room }

listing-title = Offene Räume
listing-all = Alle zeigen
listing-gone = Nicht mehr offen
listing-people = { $count ->
    [one] { $count } Person
   *[other] { $count } Leute
}
listing-seats = { $count ->
    [0] voll
    [one] { $count } Platz frei
   *[other] { $count } Plätze frei
}
listing-watch = Zuschauen
listing-watch-room = Zuschauen: { $game } in Raum { $room }
listing-join-room = Beitreten: { $game } in Raum { $room }

recent-title = Deine letzten Partien
recent-against = { $game } gegen { $rivals }
recent-others = { $count ->
    [one] { $count } andere Person
   *[other] { $count } andere
}
recent-other-teams = { $count } andere Teams
recent-on-team = in { $team }
recent-own-share = du hast { $percent } % gespielt
recent-rival-resigned = Gegner hat aufgegeben
recent-rival-left = Gegner ist gegangen
recent-rival-removed = Gegner wurde entfernt
recent-rival-absent = Gegner war abwesend
recent-passed-on = Platz abgegeben
recent-replay = Wiederholung
