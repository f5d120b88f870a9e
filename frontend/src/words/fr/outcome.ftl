outcome-abandoned = Partie interrompue
outcome-draw = Égalité
outcome-nobody = Personne ne gagne
outcome-own-team = Ton équipe gagne !
outcome-team = { $team } gagne
outcome-own = Tu as gagné !
outcome-own-shared = Tu partages la victoire !
outcome-winners = { $count ->
    [1] { $names } gagne
   *[other] { $names } gagnent
}
outcome-others = { $count } autres


outcome-exit-resigned = { $count ->
    [1] { $names } a abandonné
   *[other] { $names } ont abandonné
}
outcome-exit-left = { $count ->
    [1] { $names } a quitté la partie
   *[other] { $names } ont quitté la partie
}
outcome-exit-removed = On a exclu { $names }
outcome-exit-absent = { $count ->
    [1] { $names } n’était plus là
   *[other] { $names } n’étaient plus là
}
outcome-forfeited = { $names } a déclaré forfait
outcome-by-resignation = Par abandon
outcome-by-forfeit = Par forfait
outcome-stopped = Arrêtée avant la fin, sans vainqueur
outcome-withheld = Pour gagner, il faut rester, jouer au moins la moitié et n’exclure personne


played-last = { $name } a joué { $percent } %
played-earlier = { $name } { $percent } % avant
played-stand-in = un remplaçant ou l’horloge { $percent } %


verdict-won = Victoire
verdict-lost = Défaite
verdict-drawn = Égalité
verdict-abandoned = Interrompue
verdict-team-won = Victoire de l’équipe
verdict-no-winner = Sans vainqueur
