football-title = Fútbol
football-blurb = Fútbol de papel. Rebota de línea en línea hasta la portería.
football-invitation = Juega conmigo al fútbol
football-how-step = Lleva el balón a un punto marcado. Ninguna línea se traza dos veces.
football-how-bounce = Si caes en una línea o en el borde, rebotas: mueve otra vez.
football-how-win = Llega a la portería de arriba para ganar. Con un autogol o sin salida, pierdes.
football-how-keys = Teclas: { $keys }, o el teclado numérico. O apunta con las flechas y pulsa Intro.
football-how-own-keys = Teclas: { $keys }. O apunta con las flechas y pulsa Intro.

football-way-up = arriba
football-way-down = abajo
football-way-left = a la izquierda
football-way-right = a la derecha
football-way-up-left = arriba a la izquierda
football-way-up-right = arriba a la derecha
football-way-down-left = abajo a la izquierda
football-way-down-right = abajo a la derecha
football-go = Ir { $way }
football-step = Mover { $way }
football-steps = Movimientos
football-or-arrows = o flechas + Intro

football-score-here = Marca
football-your-goal = Tu meta
football-again = Otra vez
football-bounce = Rebote
football-timed-out = Movió el reloj
football-end-goal = ¡Gol!
football-end-own_goal = ¡Autogol!
football-end-stuck = ¡Sin salida!

football-pitch = Campo.
football-ball-at-centre = El balón está en el centro.
football-ball = Desde el centro, el balón está { $offsets }.
football-offset =
    { $way ->
        [up] { $count } arriba
        [down] { $count } abajo
        [left] { $count } a la izquierda
       *[right] { $count } a la derecha
    }
football-you-stepped = Has movido { $steps }.
football-stepped = { $name } ha movido { $steps }.
football-then = { $before }, luego { $next }
football-your-clock = Tu reloj
football-clock = El reloj de { $name }
