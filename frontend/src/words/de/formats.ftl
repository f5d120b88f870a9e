format-name-single = Ein Tisch
format-name-arena = Arena
format-name-round_robin = Jeder gegen jeden
format-name-knockout = K.-o.-Runde
format-choice = Modus
format-gist-arena = Wer frei ist, bekommt die nächste Partie, bis die Zeit um ist.
format-gist-round_robin = Alle spielen einmal gegeneinander.
format-gist-knockout = Die bessere Hälfte jedes Tisches kommt weiter, bis zum Finale.
format-teams-arena = Wer frei ist, spielt wieder, bis die Zeit um ist. Die Teams wechseln mit jeder Partie.
format-teams-round_robin = Die Teams bleiben zusammen, und jedes spielt einmal gegen jedes.
format-teams-knockout = Die Teams bleiben zusammen, und die bessere Hälfte jedes Tisches kommt weiter.
format-needs-two = „Jeder gegen jeden“ braucht Partien mit zwei Seiten.
format-settings = Einstellungen des Modus
format-set-minutes = Minuten
format-set-table_size = Tischgröße
format-set-break_seconds = Pause
format-seconds = { $seconds } s
format-last-results =
    { $format ->
        [arena] Ergebnisse der letzten Arena
        [knockout] Ergebnisse der letzten K.-o.-Runde
       *[round_robin] Ergebnisse des letzten Turniers
    }

estimate-minutes =
    { $count ->
        [one] Etwa { $count } Minute
       *[other] Etwa { $count } Minuten
    }
estimate-hours = Etwa { $count } Stunden
estimate-entrants = mit { $count } Teilnehmern
estimate-teams = mit { $count } Teams
estimate-arena =
    { $count ->
        [one] { $length } { $who }, und je etwa { $count } Partie.
       *[other] { $length } { $who }, und je etwa { $count } Partien.
    }
estimate-round-robin =
    { $count ->
        [one] { $length } { $who }: je { $count } Partie.
       *[other] { $length } { $who }: je { $count } Partien.
    }
estimate-knockout =
    { $count ->
        [one] { $length } { $who }: { $count } Runde.
       *[other] { $length } { $who }: { $count } Runden.
    }

cost-your-team = Ein Bot übernimmt deinen Platz, und das Team spielt weiter, solange ein Mensch darin spielen kann.
cost-their-team = Ein Bot übernimmt den Platz, und das Team spielt weiter, solange ein Mensch darin spielen kann.
cost-sit-out =
    { $format ->
        [arena] Du behältst deine Punkte und bekommst keine Partie, bis du zurückkommst.
        [knockout] Sobald deine Partie ansteht, hast du { $seconds } s, um zurückzukommen, sonst scheidest du aus.
       *[round_robin] Wartet jemand nur auf dich, hast du { $seconds } s, sonst verlierst du kampflos.
    }
cost-leave =
    { $format ->
        [arena] Deine Punkte bleiben, und du bekommst keine Partie mehr.
        [knockout] Auf dich wird nicht gewartet, du scheidest also aus.
       *[round_robin] Deine Ergebnisse bleiben. Auf dich wird nicht gewartet, deine offenen Partien verlierst du also kampflos.
    }
cost-remove =
    { $format ->
        [arena] Die Punkte bleiben.
        [knockout] Die Person scheidet aus.
       *[round_robin] Die Ergebnisse bleiben, und wer noch gegen die Person spielen müsste, gewinnt kampflos.
    }
cost-remove-rival =
    { $format ->
        [knockout] Die Person scheidet aus, und du auch, falls ihr aufeinandertrefft.
       *[round_robin] Die Ergebnisse bleiben, und wer noch gegen die Person spielen müsste, gewinnt kampflos, außer dir.
    }
cost-abandon =
    { $format ->
        [arena] Sie zählt für niemanden.
        [knockout] Niemand gewinnt sie, und sie wird wiederholt. Nach der vierten Partie eines Tisches entscheidet die Auslosung.
       *[round_robin] Sie zählt für niemanden und wird nicht wiederholt.
    }
cost-resign =
    { $format ->
        [knockout] Du verlierst diese Partie und scheidest aus.
       *[other] Du verlierst diese Partie und bleibst im Turnier.
    }
