outcome-abandoned = Partida interrumpida
outcome-draw = Empate
outcome-nobody = Nadie gana
outcome-own-team = ¡Gana tu equipo!
outcome-team = { $team } gana
outcome-own = ¡Has ganado!
outcome-own-shared = ¡Compartes la victoria!
outcome-winners = { $count ->
    [1] Gana { $names }
   *[other] Ganan { $names }
}
outcome-others = { $count } más


outcome-exit-resigned = { $count ->
    [1] { $names } se rindió
   *[other] { $names } se rindieron
}
outcome-exit-left = { $count ->
    [1] { $names } se fue
   *[other] { $names } se fueron
}
outcome-exit-removed = Expulsaron a { $names }
outcome-exit-absent = { $count ->
    [1] { $names } se ausentó
   *[other] { $names } se ausentaron
}
outcome-forfeited = { $names } perdió por ausencia
outcome-by-resignation = Por rendición
outcome-by-forfeit = Por ausencia
outcome-stopped = Terminó antes de tiempo, sin ganador
outcome-withheld = Solo gana quien se queda, juega al menos la mitad y no expulsa a nadie


played-last = { $name } jugó el { $percent } %
played-earlier = antes { $name } el { $percent } %
played-stand-in = un suplente o el reloj el { $percent } %


verdict-won = Victoria
verdict-lost = Derrota
verdict-drawn = Empate
verdict-abandoned = Interrumpida
verdict-team-won = Ganó el equipo
verdict-no-winner = Sin ganador
