cards-title = Karten
cards-blurb = Crazy Eights für zwei bis sechs. Werde zuerst alle Karten los.
cards-invitation = Spiel mit mir Karten
cards-target = Punkte zum Sieg
cards-how-match = Bediene Farbe oder Wert der obersten Karte. Eine Acht passt immer, und du wünschst dir die nächste Farbe.
cards-how-draw = Oder zieh eine Karte und spiel sie, wenn sie passt. Sonst passt du.
cards-how-score = Wer ausmacht, bekommt die Punkte der anderen Hände: Achten 50, Bilder 10, Asse 1, der Rest seinen Wert.
cards-how-keys = Tipp oder klick auf eine angehobene Karte, oder wähl mit ← → und drück Enter.

cards-corner =
    { $rank ->
        [J] B
        [Q] D
        [T] 10
       *[other] { $rank }
    }
cards-card =
    { $suit ->
        [C] Kreuz
        [D] Karo
        [S] Pik
       *[H] Herz
    }-{ $rank ->
        [A] Ass
        [J] Bube
        [Q] Dame
        [K] König
        [T] 10
       *[other] { $rank }
    }
cards-suit-C = Kreuz
cards-suit-D = Karo
cards-suit-S = Pik
cards-suit-H = Herz

cards-table-region = Kartentisch
cards-at-table = Am Tisch
cards-your-hand = Deine Hand
cards-hand-of = Hand von { $name }
cards-watching = Du schaust zu
cards-progress = Runde { $round } · bis { $target }
cards-count =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
cards-points = { $count } Pkt.
cards-new = neu
cards-pass = Passen
cards-draw = Ziehen · { $count }
cards-draw-label = Ziehen, { $count } übrig
cards-top = Oberste Karte: { $card }
cards-follow = Bedienen
cards-named = Wunsch
cards-name-suit = Wünsch dir eine Farbe
cards-held = hast { $count }
cards-cancel = Abbrechen

cards-your-clock = Deine Uhr
cards-clock = Die Uhr von { $name }
cards-dealt = Die Karten sind verteilt
cards-played =
    { $by ->
        [you] Du spielst { $card }
       *[other] { $name } spielt { $card }
    }
cards-played-eight =
    { $by ->
        [you] Du spielst eine Acht und wünschst dir
       *[other] { $name } spielt eine Acht und wünscht sich
    } { $suit ->
        [C] Kreuz
        [D] Karo
        [S] Pik
       *[H] Herz
    }
cards-did-draw =
    { $by ->
        [you] Du ziehst eine Karte
       *[other] { $name } zieht eine Karte
    }
cards-did-keep =
    { $by ->
        [you] Du ziehst eine Karte und passt
       *[other] { $name } zieht eine Karte und passt
    }
cards-did-pass =
    { $by ->
        [you] Du passt, der Stapel ist leer
       *[other] { $name } passt, der Stapel ist leer
    }
cards-went-out =
    { $by ->
        [you] Du machst aus und bekommst { $points }
       *[other] { $name } macht aus und bekommt { $points }
    }
cards-had-lowest =
    { $by ->
        [you] Du hast die niedrigste Hand und bekommst { $points }
       *[other] { $name } hat die niedrigste Hand und bekommt { $points }
    }
cards-top-is = Oben liegt { $card }
cards-drawn = { $card }

cards-last-round = Letzte Runde
cards-round = Runde { $round }
cards-in-hand = Hand
cards-total = Gesamt
cards-you = Du
cards-ok = OK
