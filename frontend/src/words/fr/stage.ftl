how-to-play = Règles
how-to-play-close = Compris

team-blue = Équipe bleue
team-orange = Équipe orange
team-yellow = Équipe jaune
team-plum = Équipe prune
team-numbered = Équipe { $number }
same-name-mark = Un autre nom ici a l’air identique

stage-score = Score
stage-stick = Joystick
stage-one-view = Ici, un écran ne peut suivre qu’une personne. Pour le partager, choisis un terrain qui y tient en entier.

hold-region = Pause
hold-resuming = Reprise dans { $seconds }
hold-waiting = On attend { $names }
hold-waiting-anyone = On attend quelqu’un
hold-forfeit = Forfait dans { $seconds } s.

turn-yours = À toi
turn-of = À { $name } de jouer
turn-of-many = On attend { $count } personnes
turn-warning = Plus que { $seconds } secondes
