couch-full = En una pantalla pueden jugar cuatro. Los demás pueden unirse con el enlace.
couch-keyboard-full = El teclado es para dos. Pulsa Start en un mando para añadir a alguien.
couch-spare-gamepad = Start en un mando libre también añade a alguien.
couch-keyboard = El teclado
couch-gamepad = Mando { $number }
couch-asleep = { $device } (pulsa uno de sus botones)
couch-bar-turns = En un juego por turnos hay una persona por pantalla, para que nadie vea otra mano. Los demás descansan o usan un móvil.
couch-bar-event = En un torneo cada cual necesita su pantalla o su móvil, así que los demás de aquí descansan.
couch-whose-keys = Qué teclas tiene cada cual
couch-joining = Entrando…
couch-player = Jugador { $number }
couch-controls-of = Controles del jugador { $number }
couch-play = Jugar
couch-remove = Quitar
couch-remove-player = Quitar al jugador { $number }
couch-remove-question = ¿Quitar al jugador { $number } en plena partida?
couch-remove-cost = Perderá la partida y dejará su puesto.
couch-name-of = Nombre del jugador { $number }
couch-new-name = Nuevo nombre
couch-rename = Cambiar
couch-refused = El jugador { $number } no está en la sala: { $why }


handset-full-room = Ver sala
handset-change-name = Cambiar nombre
handset-in-play = Se está jugando a { $game }
handset-settings = Juego, jugadores y opciones


tv-title = TV
tv-join = Unirse
tv-locked = La sala está bloqueada a nuevas entradas.
tv-scan = Escanea para jugar con el móvil, o abre
tv-missing = { $count ->
    [one] Falta { $count } para empezar.
   *[other] Faltan { $count } para empezar.
}
tv-who = Quién está
tv-next = Siguientes
tv-tables = Mesas
