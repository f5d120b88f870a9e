teams-fill-all = Remplir toutes les places
teams-undrawn = Équipe tirée au sort au départ
teams-button-own = Ton équipe
teams-label-own = Ton équipe : { $team }
teams-button-join = Rejoindre
teams-label-join = Rejoindre : { $team }
teams-button-full = Complète
teams-label-full = Complète : { $team }
teams-free =
    { $count ->
        [one] Place libre
       *[other] { $count } places libres
    }
teams-last-seat = Peut prendre la place libre
teams-shared-seats = Peut prendre { $count } des places libres

teams-shuffle = Mélanger
teams-balance = Équilibrer selon la cote
teams-ratings-failed = Impossible de lire les cotes. { $reason }
teams-unrated = Personne ici n’a encore de cote dans ce jeu.
teams-balanced = Les équipes sont équilibrées selon la cote.
teams-move = Déplacer
teams-move-who = Déplacer { $name }
teams-swap-note = Si l’équipe est complète, on échange avec quelqu’un.
teams-swap = Échanger avec { $name }
teams-move-to = Vers : { $team }
