football-title = Football
football-blurb = Du foot sur papier. Rebondis de ligne en ligne jusqu’au but.
football-invitation = Viens jouer au football avec moi
football-how-step = Avance le ballon vers un point marqué. Aucune ligne ne se trace deux fois.
football-how-bounce = Sur une ligne ou sur le bord, tu rebondis : rejoue.
football-how-win = Atteins le but du haut pour gagner. Un but contre ton camp ou une impasse, et c’est perdu.
football-how-keys = Touches : { $keys }, ou le pavé numérique. Ou vise avec les flèches et appuie sur Entrée.
football-how-own-keys = Touches : { $keys }. Ou vise avec les flèches et appuie sur Entrée.

football-way-up = en haut
football-way-down = en bas
football-way-left = à gauche
football-way-right = à droite
football-way-up-left = en haut à gauche
football-way-up-right = en haut à droite
football-way-down-left = en bas à gauche
football-way-down-right = en bas à droite
football-go = Aller { $way }
football-step = Jouer { $way }
football-steps = Coups
football-or-arrows = ou flèches + Entrée

football-score-here = Marque
football-your-goal = Ton but
football-again = Rejoue
football-bounce = Rebond
football-timed-out = Joué d’office
football-end-goal = But !
football-end-own_goal = Contre son camp !
football-end-stuck = Impasse !

football-pitch = Terrain.
football-ball-at-centre = Le ballon est au centre.
football-ball = Depuis le centre, le ballon est à { $offsets }.
football-offset =
    { $way ->
        [up] { $count } en haut
        [down] { $count } en bas
        [left] { $count } à gauche
       *[right] { $count } à droite
    }
football-you-stepped = Tu as joué { $steps }.
football-stepped = { $name } a joué { $steps }.
football-then = { $before }, puis { $next }
football-your-clock = Ton chrono
football-clock = Le chrono de { $name }
