bomber-title = Bombes
bomber-blurb = Fais sauter les caisses et survis à tous les autres. Jusqu’à 64 joueurs.
bomber-invitation = Viens jouer à Bombes avec moi
bomber-rounds = Manches pour gagner
bomber-teams = Équipes
bomber-no-teams = aucune
bomber-arena = Arène
bomber-classic = classique
bomber-medium = moyenne
bomber-large = grande
bomber-drop = Poser une bombe
bomber-how-keys = Marche avec { $walk } et pose une bombe avec { $drop }. Sur téléphone, utilise la croix et le bouton bombe.
bomber-how-bombs = Une bombe explose en croix et déclenche les autres. Cache-toi dans un angle.
bomber-how-crates = Les caisses cachent des bombes en plus, des flammes plus longues et de la vitesse.
bomber-how-win = La dernière personne ou équipe en vie gagne la manche. Les flammes touchent aussi les coéquipiers.
bomber-how-walls = Après deux minutes, les murs se resserrent. À la toute fin, ils épargnent qui est sur sa case depuis le plus longtemps.
bomber-how-arenas = L’arène classique a 8 places, la moyenne 16 et la grande 64.

bomber-rounds-won = Manches gagnées
bomber-out = hors jeu
bomber-alive = En vie
bomber-alive-of = { $count } sur { $all } en vie
bomber-between-counts = en vie, manches gagnées :
bomber-powers = Bonus
bomber-your-powers = Tes bonus
bomber-power-bombs = Bombes
bomber-power-flame = Flamme
bomber-power-speed = Vitesse
bomber-map = Plan de l’arène
bomber-following = Tu suis
bomber-previous = Joueur précédent
bomber-next = Joueur suivant
bomber-you-are-out = Hors jeu

bomber-round = Manche { $round }
bomber-target =
    { $rounds ->
        [one] En une manche gagnante
       *[other] En { $rounds } manches gagnantes
    }
bomber-keys = { $walk } pour marcher, { $drop } pour une bombe
bomber-walls-in = Murs dans { $time }
bomber-walls-now = Les murs !
bomber-walls-warning = Les murs se resserrent
bomber-no-winner = Personne n’a survécu
bomber-you-win = Tu gagnes la manche
bomber-player-wins = { $name } gagne la manche
bomber-your-team-wins = Ton équipe gagne la manche
bomber-team-wins = { $team } gagne la manche
