football-title = Piłkarzyki
football-blurb = Piłka nożna na kartce. Odbijaj się od linii aż do bramki.
football-invitation = Zagraj ze mną w piłkarzyki
football-how-step = Przesuń piłkę na zaznaczony punkt. Żadnej linii nie wolno narysować dwa razy.
football-how-bounce = Na linii lub bandzie odbijasz się i masz kolejny ruch.
football-how-win = Dojdź do górnej bramki, by wygrać. Samobój lub ślepy zaułek to przegrana.
football-how-keys = Klawisze: { $keys } lub klawiatura numeryczna. Możesz też celować strzałkami i nacisnąć Enter.
football-how-own-keys = Klawisze: { $keys }. Możesz też celować strzałkami i nacisnąć Enter.

football-way-up = w górę
football-way-down = w dół
football-way-left = w lewo
football-way-right = w prawo
football-way-up-left = w górę w lewo
football-way-up-right = w górę w prawo
football-way-down-left = w dół w lewo
football-way-down-right = w dół w prawo
football-go = Ruch { $way }
football-step = Ruch { $way }
football-steps = Ruchy
football-or-arrows = lub strzałki + Enter

football-score-here = Cel
football-your-goal = Obrona
football-again = Jeszcze raz
football-bounce = Odbicie
football-timed-out = Ruch zegara
football-end-goal = Gol!
football-end-own_goal = Samobój!
football-end-stuck = Ślepy zaułek!

football-pitch = Boisko.
football-ball-at-centre = Piłka jest na środku.
football-ball = Piłka jest { $offsets } od środka.
football-offset =
    { $way ->
        [up] { $count } w górę
        [down] { $count } w dół
        [left] { $count } w lewo
       *[right] { $count } w prawo
    }
football-you-stepped = Grasz { $steps }.
football-stepped = { $name } gra { $steps }.
football-then = { $before }, potem { $next }
football-your-clock = Twój zegar
football-clock = Zegar gracza { $name }
