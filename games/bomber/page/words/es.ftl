bomber-title = Bombas
bomber-blurb = Vuela las cajas y sobrevive a los demás. Hasta 64 jugadores.
bomber-invitation = Juega conmigo a Bombas
bomber-rounds = Rondas para ganar
bomber-teams = Equipos
bomber-no-teams = ninguno
bomber-arena = Arena
bomber-classic = clásica
bomber-medium = mediana
bomber-large = grande
bomber-drop = Poner una bomba
bomber-how-keys = Anda con { $walk } y pon una bomba con { $drop }. En el móvil, usa la cruceta y el botón de la bomba.
bomber-how-bombs = Una bomba estalla en cruz y detona otras. Escóndete tras una esquina.
bomber-how-crates = Las cajas esconden más bombas, llamas más largas y más velocidad.
bomber-how-win = Gana la ronda la última persona, o el último equipo, con vida. Las llamas también dañan a tu equipo.
bomber-how-walls = A los dos minutos los muros se cierran. Al final perdonan a quien lleve más tiempo en su casilla.
bomber-how-arenas = La arena clásica tiene 8 puestos; la mediana, 16, y la grande, 64.

bomber-rounds-won = Rondas ganadas
bomber-out = fuera
bomber-alive = Con vida
bomber-alive-of = { $count } de { $all } con vida
bomber-between-counts = con vida, rondas ganadas:
bomber-powers = Mejoras
bomber-your-powers = Tus mejoras
bomber-power-bombs = Bombas
bomber-power-flame = Llama
bomber-power-speed = Velocidad
bomber-map = Mapa de la arena
bomber-following = Siguiendo a
bomber-previous = Jugador anterior
bomber-next = Jugador siguiente
bomber-you-are-out = Estás fuera

bomber-round = Ronda { $round }
bomber-target =
    { $rounds ->
        [one] Gana quien se lleve una ronda
       *[other] Gana quien se lleve { $rounds } rondas
    }
bomber-keys = { $walk } para andar, { $drop } para la bomba
bomber-walls-in = Muros en { $time }
bomber-walls-now = ¡Se cierran!
bomber-walls-warning = Los muros se cierran
bomber-no-winner = Nadie ha sobrevivido
bomber-you-win = Ganas la ronda
bomber-player-wins = { $name } gana la ronda
bomber-your-team-wins = Tu equipo gana la ronda
bomber-team-wins = { $team } gana la ronda
