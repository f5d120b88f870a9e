football-title = Fußball
football-blurb = Papierfußball. Prall von Linie zu Linie, bis ins Tor.
football-invitation = Spiel mit mir Fußball
football-how-step = Zieh den Ball auf einen markierten Punkt. Keine Linie darf zweimal gezogen werden.
football-how-bounce = An einer Linie oder am Rand prallst du ab und ziehst noch einmal.
football-how-win = Wer das obere Tor erreicht, gewinnt. Eigentor oder Sackgasse verliert.
football-how-keys = Tasten: { $keys } oder der Ziffernblock. Oder ziel mit den Pfeilen und drück Enter.
football-how-own-keys = Tasten: { $keys }. Oder ziel mit den Pfeilen und drück Enter.

football-way-up = nach oben
football-way-down = nach unten
football-way-left = nach links
football-way-right = nach rechts
football-way-up-left = nach oben links
football-way-up-right = nach oben rechts
football-way-down-left = nach unten links
football-way-down-right = nach unten rechts
football-go = Zug { $way }
football-step = Zug { $way }
football-steps = Züge
football-or-arrows = oder Pfeile + Enter

football-score-here = Ziel
football-your-goal = Dein Tor
football-again = Noch ein Zug
football-bounce = Abpraller
football-timed-out = Zug der Uhr
football-end-goal = Tor!
football-end-own_goal = Eigentor!
football-end-stuck = Sackgasse!

football-pitch = Spielfeld.
football-ball-at-centre = Der Ball liegt in der Mitte.
football-ball = Der Ball liegt von der Mitte aus { $offsets }.
football-offset =
    { $way ->
        [up] { $count } nach oben
        [down] { $count } nach unten
        [left] { $count } nach links
       *[right] { $count } nach rechts
    }
football-you-stepped = Du ziehst { $steps }.
football-stepped = { $name } zieht { $steps }.
football-then = { $before }, dann { $next }
football-your-clock = Deine Uhr
football-clock = Die Uhr von { $name }
