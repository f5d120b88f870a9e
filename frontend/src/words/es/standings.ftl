standings-title = Clasificación
standings-final = Clasificación final

column-entrant = Nombre
column-long-rank = Posición
column-short-rank = #
column-long-points = Puntos
column-short-points = Pts
column-long-played = Jugadas
column-short-played = J
column-long-won = Ganadas
column-short-won = G
column-long-drawn = Empatadas
column-short-drawn = E
column-long-lost = Perdidas
column-short-lost = P
column-long-walkovers = Ganadas sin jugar
column-short-walkovers = SJ

entrant-is-bot = bot
entrant-is-away = ausente
entrant-is-left = se fue
entrant-is-out = fuera

cross-title = Tabla cruzada
cross-key = Leyenda
cross-player-row = En la fila de cada persona:
cross-team-row = En la fila de cada equipo:
cross-says-won = ganó
cross-says-drawn = empató
cross-says-lost = perdió
cross-says-got = ganó sin jugar
cross-says-gave = perdió sin jugar
cross-says-void = no contó para nadie
cross-says-unplayed = sin jugar

bracket-title = Cuadro
bracket-final = Final
bracket-semi-finals = Semifinales
bracket-quarter-finals = Cuartos de final
bracket-nth-round = Ronda { $round }
bracket-fate-won = ganó
bracket-fate-through = pasó de ronda
bracket-fate-out = fuera
bracket-find-mine = Ir a mi mesa
bracket-find-final = Ir a la final
bracket-awaited = Por decidir
bracket-undecided = Sin decidir
bracket-nobody = Nadie
bracket-unopposed = Sin rival
bracket-bye = Pase directo

podium-title = Podio
podium-empty = Nadie puntuó, así que no gana nadie.
podium-place = { $place }.º
podium-shared = compartido
podium-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
podium-others = y { $count } más
