result-label = Ergebnis
result-over = Partie vorbei
result-scores = Punkte
result-you = Du
result-more = und { $count } mehr
result-more-shared =
    { $count ->
        [one] und { $count } weiterer Platz wurde geteilt
       *[other] und { $count } weitere Plätze wurden geteilt
    }
result-tally = Siege bisher:
result-next = Als Nächstes: { $names }
result-replay = Wiederholung ansehen
result-rematch = Revanche
result-next-match = Nächste Partie
result-lobby = Lobby
