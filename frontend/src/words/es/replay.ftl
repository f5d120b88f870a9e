replay-loading = Cargando la repetición…
replay-title = Repetición de { $game }
replay-its-event = Su torneo
replay-whose = Punto de vista
replay-as = Como { $name }
replay-keys = Espacio reproduce y pausa. ← y → retroceden y avanzan.

replay-control-bar = Controles de la repetición
replay-play = Reproducir
replay-pause = Pausa
replay-back = Retroceder 5 segundos
replay-forward = Avanzar 5 segundos
replay-previous = Jugada anterior
replay-next = Jugada siguiente
replay-speed = Velocidad
replay-position = Posición


replay-unknown = Esa repetición no existe
replay-unknown-why = Puede que el enlace esté mal escrito, que la partida siga en curso o que ya no se conserve.
replay-cannot = No se puede mostrar esta repetición
replay-other-rules = La partida se jugó con otra versión de las reglas.
replay-no-game = Es una partida de { $game }, un juego que este servidor ya no tiene. Su resultado se conserva.
replay-damaged = Esta repetición está dañada
replay-damaged-why = El registro de la partida no lleva a su resultado.
replay-unreachable = No se pudo cargar la repetición
replay-unreachable-why = El servidor no ha respondido. Reinténtalo en un momento.
