cards-title = Karty
cards-blurb = Szalone ósemki dla 2–6 osób. Pozbądź się kart przed innymi.
cards-invitation = Zagraj ze mną w karty
cards-target = Punkty do wygranej
cards-how-match = Dołóż kartę w kolorze lub o wartości wierzchniej. Ósemka pasuje zawsze, a ty wybierasz następny kolor.
cards-how-draw = Albo dobierz kartę i zagraj ją, jeśli pasuje, lub spasuj.
cards-how-score = Kto skończy, dostaje punkty za karty innych: ósemki 50, figury 10, asy 1, reszta według wartości.
cards-how-keys = Dotknij lub kliknij uniesioną kartę albo wybierz ją klawiszami ← → i naciśnij Enter.

cards-corner =
    { $rank ->
        [J] W
        [Q] D
        [T] 10
       *[other] { $rank }
    }
cards-card =
    { $rank ->
        [A] as
        [J] walet
        [Q] dama
        [K] król
        [T] 10
       *[other] { $rank }
    } { $suit ->
        [C] trefl
        [D] karo
        [S] pik
       *[H] kier
    }
cards-suit-C = Trefl
cards-suit-D = Karo
cards-suit-S = Pik
cards-suit-H = Kier

cards-table-region = Stół do kart
cards-at-table = Przy stole
cards-your-hand = Twoje karty
cards-hand-of = Karty gracza { $name }
cards-watching = Oglądasz
cards-progress = Runda { $round } · do { $target }
cards-count =
    { $count ->
        [one] { $count } karta
        [few] { $count } karty
        [many] { $count } kart
       *[other] { $count } karty
    }
cards-points = { $count } pkt
cards-new = nowa
cards-pass = Pas
cards-draw = Dobierz · { $count }
cards-draw-label = Dobierz, { $count } w talii
cards-top = Na wierzchu: { $card }
cards-follow = Kolor
cards-named = Żądany
cards-name-suit = Wybierz kolor
cards-held = masz { $count }
cards-cancel = Anuluj

cards-your-clock = Twój zegar
cards-clock = Zegar gracza { $name }
cards-dealt = Karty rozdane
cards-played =
    { $by ->
        [you] Zagrywasz: { $card }
       *[other] { $name } zagrywa: { $card }
    }
cards-played-eight =
    { $by ->
        [you] Zagrywasz ósemkę i żądasz
       *[other] { $name } zagrywa ósemkę i żąda
    } { $suit ->
        [C] trefli
        [D] kar
        [S] pików
       *[H] kierów
    }
cards-did-draw =
    { $by ->
        [you] Dobierasz kartę
       *[other] { $name } dobiera kartę
    }
cards-did-keep =
    { $by ->
        [you] Dobierasz kartę i pasujesz
       *[other] { $name } dobiera kartę i pasuje
    }
cards-did-pass =
    { $by ->
        [you] Pasujesz, bo talia jest pusta
       *[other] { $name } pasuje, bo talia jest pusta
    }
cards-went-out =
    { $by ->
        [you] Kończysz i zdobywasz { $points } pkt
       *[other] { $name } kończy i zdobywa { $points } pkt
    }
cards-had-lowest =
    { $by ->
        [you] Masz najniższe karty i zdobywasz { $points } pkt
       *[other] { $name } ma najniższe karty i zdobywa { $points } pkt
    }
cards-top-is = Na wierzchu leży { $card }
cards-drawn = { $card }

cards-last-round = Poprzednia runda
cards-round = Runda { $round }
cards-in-hand = W ręce
cards-total = Razem
cards-you = Ty
cards-ok = OK
