outcome-abandoned = Partie abgebrochen
outcome-draw = Unentschieden
outcome-nobody = Niemand gewinnt
outcome-own-team = Dein Team gewinnt!
outcome-team = { $team } gewinnt
outcome-own = Du gewinnst!
outcome-own-shared = Du teilst dir den Sieg!
outcome-winners = { $count ->
    [1] { $names } gewinnt
   *[other] { $names } gewinnen
}
outcome-others = { $count } andere


outcome-exit-resigned = { $count ->
    [1] { $names } hat aufgegeben
   *[other] { $names } haben aufgegeben
}
outcome-exit-left = { $count ->
    [1] { $names } ist gegangen
   *[other] { $names } sind gegangen
}
outcome-exit-removed = { $count ->
    [1] { $names } wurde entfernt
   *[other] { $names } wurden entfernt
}
outcome-exit-absent = { $count ->
    [1] { $names } war abwesend
   *[other] { $names } waren abwesend
}
outcome-forfeited = { $names } verliert kampflos
outcome-by-resignation = Durch Aufgabe
outcome-by-forfeit = Kampflos
outcome-stopped = Vorzeitig beendet, ohne Sieger
outcome-withheld = Gewinnen kann nur, wer bleibt, mindestens die Hälfte spielt und niemanden entfernt


played-last = { $name } spielte { $percent } %
played-earlier = davor { $name } { $percent } %
played-stand-in = ein Ersatzbot oder die Uhr { $percent } %


verdict-won = Sieg
verdict-lost = Niederlage
verdict-drawn = Unentschieden
verdict-abandoned = Abgebrochen
verdict-team-won = Teamsieg
verdict-no-winner = Kein Sieger
