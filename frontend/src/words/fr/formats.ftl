format-name-single = Une table
format-name-arena = Arène
format-name-round_robin = Championnat
format-name-knockout = Élimination directe
format-choice = Format
format-gist-arena = Dès qu’on est libre, on rejoue, jusqu’à la fin du temps.
format-gist-round_robin = Tout le monde se rencontre une fois.
format-gist-knockout = La meilleure moitié de chaque table se qualifie, jusqu’à la finale.
format-teams-arena = Dès qu’on est libre, on rejoue, jusqu’à la fin du temps. Les équipes changent à chaque partie.
format-teams-round_robin = Les équipes restent ensemble, et chacune rencontre les autres une fois.
format-teams-knockout = Les équipes restent ensemble, et la meilleure moitié de chaque table se qualifie.
format-needs-two = Un championnat demande des parties à deux camps.
format-settings = Réglages du format
format-set-minutes = Minutes
format-set-table_size = Places par table
format-set-break_seconds = Pause
format-seconds = { $seconds } s
format-last-results =
    { $format ->
        [arena] Résultats de la dernière arène
        [knockout] Résultats du dernier tournoi
       *[round_robin] Résultats du dernier championnat
    }

estimate-minutes =
    { $count ->
        [one] Environ { $count } minute
       *[other] Environ { $count } minutes
    }
estimate-hours = Environ { $count } heures
estimate-entrants = à { $count } participants
estimate-teams = à { $count } équipes
estimate-arena =
    { $count ->
        [one] { $length } { $who }, et environ { $count } partie chacun.
       *[other] { $length } { $who }, et environ { $count } parties chacun.
    }
estimate-round-robin =
    { $count ->
        [one] { $length } { $who } : { $count } partie chacun.
       *[other] { $length } { $who } : { $count } parties chacun.
    }
estimate-knockout =
    { $count ->
        [one] { $length } { $who } : { $count } tour.
       *[other] { $length } { $who } : { $count } tours.
    }

cost-your-team = Un bot prend ta place, et l’équipe continue tant qu’un de ses humains peut jouer.
cost-their-team = Un bot prend sa place, et l’équipe continue tant qu’un de ses humains peut jouer.
cost-sit-out =
    { $format ->
        [arena] Tu gardes tes points, et tu n’as plus d’adversaire jusqu’à ton retour.
        [knockout] Quand vient ta partie, tu as { $seconds } s pour revenir, sinon c’est l’élimination.
       *[round_robin] Quand un adversaire n’attend plus que toi, tu as { $seconds } s pour revenir, sinon il gagne par forfait.
    }
cost-leave =
    { $format ->
        [arena] Tes points restent acquis, et tu n’as plus d’adversaire.
        [knockout] On ne t’attend pas : tu sors donc du tournoi.
       *[round_robin] Tes résultats restent acquis. On ne t’attend pas : tes adversaires restants gagnent par forfait.
    }
cost-remove =
    { $format ->
        [arena] Ses points restent acquis.
        [knockout] Cette personne sort du tournoi.
       *[round_robin] Ses résultats restent acquis, et ses adversaires restants gagnent par forfait.
    }
cost-remove-rival =
    { $format ->
        [knockout] Cette personne sort du tournoi, et toi aussi si tu dois la rencontrer.
       *[round_robin] Ses résultats restent acquis, et ses adversaires restants gagnent par forfait, sauf toi.
    }
cost-abandon =
    { $format ->
        [arena] Elle ne compte pour personne.
        [knockout] Personne ne la gagne, et elle est rejouée. Après la quatrième partie d’une table, l’ordre du tirage décide.
       *[round_robin] Elle ne compte pour personne, et n’est pas rejouée.
    }
cost-resign =
    { $format ->
        [knockout] Tu perds cette partie, et tu sors du tournoi.
       *[other] Tu perds cette partie, et tu restes dans le tournoi.
    }
