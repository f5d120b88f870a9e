result-label = Résultat
result-over = Partie terminée
result-scores = Scores
result-you = Toi
result-more =
    { $count ->
        [one] et { $count } autre
       *[other] et { $count } autres
    }
result-more-shared =
    { $count ->
        [one] et { $count } autre place partagée
       *[other] et { $count } autres places partagées
    }
result-tally = Victoires jusqu’ici :
result-next = Au tour de : { $names }
result-replay = Voir la rediffusion
result-rematch = Revanche
result-next-match = Partie suivante
result-lobby = Salle d’attente
