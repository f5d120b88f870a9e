cards-title = Cartes
cards-blurb = Le huit américain, de deux à six. Vide ta main avant les autres.
cards-invitation = Viens jouer aux cartes avec moi
cards-target = Points pour gagner
cards-how-match = Suis la couleur ou la valeur de la carte du dessus. Un huit va sur tout, et tu choisis la couleur suivante.
cards-how-draw = Ou pioche une carte, puis joue-la si elle convient, ou passe.
cards-how-score = Vide ta main pour marquer celles des autres : huit 50, figures 10, as 1, le reste sa valeur.
cards-how-keys = Touche ou clique une carte relevée, ou choisis avec ← → et appuie sur Entrée.

cards-corner =
    { $rank ->
        [J] V
        [Q] D
        [K] R
        [T] 10
       *[other] { $rank }
    }
cards-card =
    { $rank ->
        [A] as
        [J] valet
        [Q] dame
        [K] roi
        [T] 10
       *[other] { $rank }
    } de { $suit ->
        [C] trèfle
        [D] carreau
        [S] pique
       *[H] cœur
    }
cards-suit-C = Trèfle
cards-suit-D = Carreau
cards-suit-S = Pique
cards-suit-H = Cœur

cards-table-region = Table de cartes
cards-at-table = À la table
cards-your-hand = Ta main
cards-hand-of = Main de { $name }
cards-watching = Tu regardes
cards-progress = Manche { $round } · en { $target }
cards-count =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
cards-points =
    { $count ->
        [one] { $count } pt
       *[other] { $count } pts
    }
cards-new = piochée
cards-pass = Passer
cards-draw = Piocher · { $count }
cards-draw-label = Piocher, { $count } dans la pioche
cards-top = Carte du dessus : { $card }
cards-follow = Suivre
cards-named = Demandé
cards-name-suit = Choisis une couleur
cards-held = { $count } en main
cards-cancel = Annuler

cards-your-clock = Ton chrono
cards-clock = Le chrono de { $name }
cards-dealt = Les cartes sont distribuées
cards-played =
    { $by ->
        [you] Tu joues : { $card }
       *[other] { $name } joue : { $card }
    }
cards-played-eight =
    { $by ->
        [you] Tu joues un huit et demandes
       *[other] { $name } joue un huit et demande
    } { $suit ->
        [C] trèfle
        [D] carreau
        [S] pique
       *[H] cœur
    }
cards-did-draw =
    { $by ->
        [you] Tu pioches une carte
       *[other] { $name } pioche une carte
    }
cards-did-keep =
    { $by ->
        [you] Tu pioches une carte et passes
       *[other] { $name } pioche une carte et passe
    }
cards-did-pass =
    { $by ->
        [you] Tu passes, la pioche est vide
       *[other] { $name } passe, la pioche est vide
    }
cards-went-out =
    { $by ->
        [you] Tu finis et marques { $points }
       *[other] { $name } finit et marque { $points }
    }
cards-had-lowest =
    { $by ->
        [you] Tu as la main la plus faible et marques { $points }
       *[other] { $name } a la main la plus faible et marque { $points }
    }
cards-top-is = Carte du dessus : { $card }
cards-drawn = { $card }

cards-last-round = Manche précédente
cards-round = Manche { $round }
cards-in-hand = En main
cards-total = Total
cards-you = Toi
cards-ok = OK
