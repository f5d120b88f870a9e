futsal-title = Futsal
futsal-blurb = Passen, schießen, über Bande spielen. Eins bis sechs pro Team.
futsal-invitation = Spiel mit mir Futsal
futsal-team-size = Spieler pro Team
futsal-goals = Tore zum Sieg
futsal-minutes = Minuten
futsal-kick = Schießen
futsal-how-keys = Lauf mit { $run } und schieß mit { $kick }. Am Handy nimmst du den Stick und den Ballknopf.
futsal-how-ball = Der Ball fliegt gerade von dir weg, also stell dich dahinter. Halte die Schusstaste, um zu schießen, sobald er in Reichweite ist.
futsal-how-walls = Die Bande hält den Ball auf, dich aber nicht.
futsal-how-level = Steht es am Ende unentschieden, gewinnt das nächste Tor.

futsal-score = Spielstand
futsal-you = du
futsal-golden = Golden Goal
futsal-golden-news = Golden Goal: Das nächste Tor gewinnt
futsal-target =
    { $goals ->
        [one] Das erste Tor gewinnt
       *[other] { $goals } Tore zum Sieg
    }
futsal-shoot-left = Du spielst nach links
futsal-shoot-right = Du spielst nach rechts
futsal-keys = Laufen: { $run }, Schießen: { $kick }
futsal-your-kick-off = Ihr habt Anstoß
futsal-kick-off = Anstoß für { $team }
futsal-goal = Tor!
futsal-scorer = { $name } trifft
futsal-own-goal = Eigentor von { $name }
futsal-replay = Wiederholung
