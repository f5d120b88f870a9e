futsal-title = Fútbol sala
futsal-blurb = Pasa, chuta y juega con las paredes. De uno a seis por equipo.
futsal-invitation = Juega conmigo al fútbol sala
futsal-team-size = Jugadores por equipo
futsal-goals = Goles para ganar
futsal-minutes = Minutos
futsal-kick = Chutar
futsal-how-keys = Corre con { $run } y chuta con { $kick }. En el móvil, usa la palanca y el botón del balón.
futsal-how-ball = El balón sale en línea recta desde ti, así que ponte detrás. Mantén pulsado para chutar en cuanto lo alcances.
futsal-how-walls = Las paredes paran el balón, pero a ti no.
futsal-how-level = Si hay empate al acabar el tiempo, gana el siguiente gol.

futsal-score = Marcador
futsal-you = tú
futsal-golden = Gol de oro
futsal-golden-news = Gol de oro: el siguiente gana
futsal-target =
    { $goals ->
        [one] Gana el primer gol
       *[other] A { $goals } goles
    }
futsal-shoot-left = Atacas a la izquierda
futsal-shoot-right = Atacas a la derecha
futsal-keys = { $run } para correr, { $kick } para chutar
futsal-your-kick-off = Saca tu equipo
futsal-kick-off = Saca: { $team }
futsal-goal = ¡Gol!
futsal-scorer = { $name } marca
futsal-own-goal = Autogol de { $name }
futsal-replay = Repetición
