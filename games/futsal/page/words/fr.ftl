futsal-title = Futsal
futsal-blurb = Passe, tire et joue avec les murs. De un à six par équipe.
futsal-invitation = Viens jouer au futsal avec moi
futsal-team-size = Joueurs par équipe
futsal-goals = Buts pour gagner
futsal-minutes = Minutes
futsal-kick = Tirer
futsal-how-keys = Cours avec { $run } et tire avec { $kick }. Sur téléphone, utilise le joystick et le bouton ballon.
futsal-how-ball = Le ballon part droit devant toi, alors place-toi derrière. Maintiens le tir pour frapper dès qu’il est à portée.
futsal-how-walls = Les murs arrêtent le ballon, mais pas toi.
futsal-how-level = En cas d’égalité à la fin du temps, le prochain but gagne.

futsal-score = Score
futsal-you = toi
futsal-golden = But en or
futsal-golden-news = But en or : le prochain gagne
futsal-target =
    { $goals ->
        [one] Le premier but gagne
       *[other] En { $goals } buts
    }
futsal-shoot-left = Tu attaques à gauche
futsal-shoot-right = Tu attaques à droite
futsal-keys = { $run } pour courir, { $kick } pour tirer
futsal-your-kick-off = À vous d’engager
futsal-kick-off = Engagement : { $team }
futsal-goal = But !
futsal-scorer = { $name } marque
futsal-own-goal = Contre son camp : { $name }
futsal-replay = Ralenti
