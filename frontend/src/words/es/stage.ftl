how-to-play = Cómo jugar
how-to-play-close = Entendido

team-blue = Equipo Azul
team-orange = Equipo Naranja
team-yellow = Equipo Amarillo
team-plum = Equipo Morado
team-numbered = Equipo { $number }
same-name-mark = Aquí hay otro nombre que se ve igual

stage-score = Marcador
stage-stick = Palanca
stage-one-view = Aquí una pantalla solo puede seguir a una persona. Para compartirla, elige un campo que quepa en ella.

hold-region = Pausa
hold-resuming = Volvemos en { $seconds }
hold-waiting = Esperando a { $names }
hold-waiting-anyone = Esperando a alguien
hold-forfeit = La partida acaba por abandono en { $seconds } s.

turn-yours = Te toca
turn-of = Le toca a { $name }
turn-of-many = Faltan { $count } por jugar
turn-warning = Quedan { $seconds } segundos
