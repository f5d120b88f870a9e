result-label = Resultado
result-over = Fin de la partida
result-scores = Puntos
result-you = Tú
result-more = y { $count } más
result-more-shared =
    { $count ->
        [one] y { $count } puesto compartido más
       *[other] y { $count } puestos compartidos más
    }
result-tally = Victorias hasta ahora:
result-next = Ahora juegan: { $names }
result-replay = Ver la repetición
result-rematch = Revancha
result-next-match = Siguiente partida
result-lobby = Sala de espera
