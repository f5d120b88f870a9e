ask-leave-match = ¿Salir en plena partida?
ask-leave-event = ¿Salir en pleno torneo?
ask-leave-last = ¿Salir y cerrar la sala?
ask-leave-forfeit = Pierdes la partida y dejas tu puesto.
ask-leave-ends-event = El torneo termina tal como está.
ask-leave-closes = No queda nadie más, así que la sala se cierra y su enlace deja de funcionar.

ask-resign = ¿Te rindes?
ask-resign-team = Tu equipo sigue con un bot en tu lugar, y si gana no contará para ti.
ask-resign-cost = Pierdes esta partida y sigues en la sala.
ask-end-table = ¿Terminar esta partida?
ask-end = ¿Terminar la partida para todos?
ask-end-cost = No gana nadie y no se puede reanudar.
ask-end-own = Terminar tu propia partida es rendirte.
ask-host = ¿Dejar la sala a cargo de { $name }?
ask-host-cost = Elegirá los juegos y empezará las partidas en tu lugar.
ask-seat = ¿Quién ocupa el puesto de { $name }?
ask-seat-cost = Seguirá desde donde se quedó el puesto.
ask-remove = ¿Expulsar a { $name }?

ask-remove-room = No podrá volver hasta que lo permitas.
ask-remove-club = No podrá volver al club hasta que lo permita un propietario.
ask-remove-decides = La partida termina. Gana quien quede, salvo que vaya perdiendo: entonces no gana nadie.
ask-remove-ends = La partida termina y no gana nadie.
ask-remove-bot = Un bot sigue en su puesto, y no puede ganar.
ask-remove-no-win = Renuncias a ganar esta partida.
