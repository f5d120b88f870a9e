cards-title = Cartas
cards-blurb = Ocho loco para dos a seis. Quédate sin cartas antes que nadie.
cards-invitation = Juega conmigo a las cartas
cards-target = Puntos para ganar
cards-how-match = Iguala el palo o el valor de la carta de arriba. Un ocho vale siempre, y eliges el siguiente palo.
cards-how-draw = O roba una carta y juégala si encaja, o pasa.
cards-how-score = Al cerrar sumas las otras manos: ochos 50, figuras 10, ases 1 y el resto su número.
cards-how-keys = Toca una carta levantada o haz clic en ella, o elige con ← → y pulsa Intro.

cards-corner =
    { $rank ->
        [T] 10
       *[other] { $rank }
    }
cards-card =
    { $rank ->
        [A] as
        [J] jota
        [Q] reina
        [K] rey
        [T] 10
       *[other] { $rank }
    } de { $suit ->
        [C] tréboles
        [D] diamantes
        [S] picas
       *[H] corazones
    }
cards-suit-C = Tréboles
cards-suit-D = Diamantes
cards-suit-S = Picas
cards-suit-H = Corazones

cards-table-region = Mesa de cartas
cards-at-table = En la mesa
cards-your-hand = Tu mano
cards-hand-of = Mano de { $name }
cards-watching = Estás mirando
cards-progress = Ronda { $round } · a { $target }
cards-count =
    { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }
cards-points =
    { $count ->
        [one] { $count } pto.
       *[other] { $count } ptos.
    }
cards-new = nueva
cards-pass = Pasar
cards-draw = Robar · { $count }
cards-draw-label = Robar, { $count } en el mazo
cards-top = Carta de arriba: { $card }
cards-follow = Palo
cards-named = Elegido
cards-name-suit = Elige un palo
cards-held = tienes { $count }
cards-cancel = Cancelar

cards-your-clock = Tu reloj
cards-clock = El reloj de { $name }
cards-dealt = Cartas repartidas
cards-played =
    { $by ->
        [you] Juegas: { $card }
       *[other] { $name } juega: { $card }
    }
cards-played-eight =
    { $by ->
        [you] Juegas un ocho y eliges
       *[other] { $name } juega un ocho y elige
    } { $suit ->
        [C] tréboles
        [D] diamantes
        [S] picas
       *[H] corazones
    }
cards-did-draw =
    { $by ->
        [you] Robas una carta
       *[other] { $name } roba una carta
    }
cards-did-keep =
    { $by ->
        [you] Robas una carta y pasas
       *[other] { $name } roba una carta y pasa
    }
cards-did-pass =
    { $by ->
        [you] Pasas, sin nada que robar
       *[other] { $name } pasa, sin nada que robar
    }
cards-went-out =
    { $by ->
        [you] Cierras y sumas { $points }
       *[other] { $name } cierra y suma { $points }
    }
cards-had-lowest =
    { $by ->
        [you] Tienes la mano más baja y sumas { $points }
       *[other] { $name } tiene la mano más baja y suma { $points }
    }
cards-top-is = Carta de arriba: { $card }
cards-drawn = { $card }

cards-last-round = Ronda anterior
cards-round = Ronda { $round }
cards-in-hand = En mano
cards-total = Total
cards-you = Tú
cards-ok = Vale
