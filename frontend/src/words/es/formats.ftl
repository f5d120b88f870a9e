format-name-single = Una mesa
format-name-arena = Arena
format-name-round_robin = Liguilla
format-name-knockout = Eliminatoria
format-choice = Formato
format-gist-arena = Quien queda libre vuelve a jugar, hasta que se acabe el tiempo.
format-gist-round_robin = Todos contra todos, una vez.
format-gist-knockout = Pasa la mejor mitad de cada mesa, hasta la final.
format-teams-arena = Quien queda libre vuelve a jugar, hasta que se acabe el tiempo. Los equipos cambian en cada partida.
format-teams-round_robin = Los equipos se mantienen, y cada uno juega una vez contra los demás.
format-teams-knockout = Los equipos se mantienen, y pasa la mejor mitad de cada mesa.
format-needs-two = Una liguilla necesita partidas de dos bandos.
format-settings = Ajustes del formato
format-set-minutes = Minutos
format-set-table_size = Tamaño de mesa
format-set-break_seconds = Descanso
format-seconds = { $seconds } s
format-last-results =
    { $format ->
        [arena] Resultados de la última arena
        [knockout] Resultados de la última eliminatoria
       *[round_robin] Resultados de la última liguilla
    }

estimate-minutes =
    { $count ->
        [one] Cerca de { $count } minuto
       *[other] Unos { $count } minutos
    }
estimate-hours = Unas { $count } horas
estimate-entrants = con { $count } participantes
estimate-teams = con { $count } equipos
estimate-arena =
    { $count ->
        [one] { $length } { $who }, y cerca de { $count } partida por cabeza.
       *[other] { $length } { $who }, y unas { $count } partidas por cabeza.
    }
estimate-round-robin =
    { $count ->
        [one] { $length } { $who }: { $count } partida por cabeza.
       *[other] { $length } { $who }: { $count } partidas por cabeza.
    }
estimate-knockout =
    { $count ->
        [one] { $length } { $who }: { $count } ronda.
       *[other] { $length } { $who }: { $count } rondas.
    }

cost-your-team = Un bot ocupa tu puesto, y el equipo sigue mientras pueda jugar alguna de sus personas.
cost-their-team = Un bot ocupa su puesto, y el equipo sigue mientras pueda jugar alguna de sus personas.
cost-sit-out =
    { $format ->
        [arena] Conservas tus puntos y no tendrás rival hasta que vuelvas.
        [knockout] Cuando te toque jugar, tendrás { $seconds } s para volver, o quedarás fuera.
       *[round_robin] Cuando a un rival solo le quedes tú, tendrás { $seconds } s para volver, o ganará sin jugar.
    }
cost-leave =
    { $format ->
        [arena] Tus puntos se mantienen, y ya no tendrás más rivales.
        [knockout] No se te espera, así que quedas fuera de la eliminatoria.
       *[round_robin] Tus resultados se mantienen. No se te espera, así que tus rivales pendientes ganan sin jugar.
    }
cost-remove =
    { $format ->
        [arena] Sus puntos se mantienen.
        [knockout] Queda fuera de la eliminatoria.
       *[round_robin] Sus resultados se mantienen, y sus rivales pendientes ganan sin jugar.
    }
cost-remove-rival =
    { $format ->
        [knockout] Queda fuera de la eliminatoria, y tú también si es tu rival.
       *[round_robin] Sus resultados se mantienen, y sus rivales pendientes ganan sin jugar, salvo tú.
    }
cost-abandon =
    { $format ->
        [arena] No cuenta para nadie.
        [knockout] Nadie la gana y se repite. Tras la cuarta partida de una mesa, decide el orden del sorteo.
       *[round_robin] No cuenta para nadie y no se repite.
    }
cost-resign =
    { $format ->
        [knockout] Pierdes esta partida y quedas fuera de la eliminatoria.
       *[other] Pierdes esta partida y sigues en el torneo.
    }
