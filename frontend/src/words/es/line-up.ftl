teams-fill-all = Llenar todos los puestos
teams-undrawn = Su equipo se sortea al empezar
teams-button-own = Tu equipo
teams-label-own = Tu equipo: { $team }
teams-button-join = Unirse
teams-label-join = Unirse: { $team }
teams-button-full = Completo
teams-label-full = Completo: { $team }
teams-free =
    { $count ->
        [one] Plaza libre
       *[other] { $count } plazas libres
    }
teams-last-seat = Puede ocupar el puesto libre
teams-shared-seats = Puede ocupar { $count } de los puestos libres

teams-shuffle = Mezclar
teams-balance = Igualar por nivel
teams-ratings-failed = No se han podido leer las puntuaciones. { $reason }
teams-unrated = Aquí nadie tiene aún nivel en este juego.
teams-balanced = Los equipos están igualados por nivel.
teams-move = Mover
teams-move-who = Mover a { $name }
teams-swap-note = Si el equipo está completo, se cambia por alguien.
teams-swap = Cambiar por { $name }
teams-move-to = Destino: { $team }
