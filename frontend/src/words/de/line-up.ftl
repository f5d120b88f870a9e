teams-fill-all = Alle Plätze füllen
teams-undrawn = Beim Start einem Team zugelost
teams-button-own = Dein Team
teams-label-own = Dein Team: { $team }
teams-button-join = Beitreten
teams-label-join = Beitreten: { $team }
teams-button-full = Voll
teams-label-full = Voll: { $team }
teams-free =
    { $count ->
        [one] Freier Platz
       *[other] { $count } freie Plätze
    }
teams-last-seat = Kann den freien Platz bekommen
teams-shared-seats = Kann { $count } der freien Plätze bekommen

teams-shuffle = Mischen
teams-balance = Nach Wertung ausgleichen
teams-ratings-failed = Die Wertungen ließen sich nicht laden. { $reason }
teams-unrated = Hier hat noch niemand eine Wertung in diesem Spiel.
teams-balanced = Die Teams sind nach Wertung ausgeglichen.
teams-move = Versetzen
teams-move-who = { $name } versetzen
teams-swap-note = Bei einem vollen Team wird mit jemandem getauscht.
teams-swap = Mit { $name } tauschen
teams-move-to = Zu { $team }
