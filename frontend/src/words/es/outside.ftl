outside-connecting = Conectando…
outside-unreachable = No se puede conectar con el servidor
outside-keeps-trying = Puede estar caído, reiniciándose o lleno. Esta página sigue intentándolo y continuará sola.
outside-failed = No ha funcionado
outside-play-here = Jugar aquí


shut-out-unknown_room = Esa sala no existe
shut-out-unknown_game = Ese juego no existe
shut-out-room_full = Esta sala está llena
shut-out-room_locked = Esta sala está bloqueada
shut-out-replaced = Estás jugando en otra pestaña
shut-out-removed = Te han expulsado de la sala
shut-out-room_closed = Esta sala se ha cerrado
shut-out-server_full = El servidor está ocupado
shut-out-too_many = Tu red ha alcanzado un límite
shut-out-rate_limited = Demasiados intentos seguidos
shut-out-banned = Tienes prohibido el acceso a este servidor
shut-out-club_deleted = Este club se ha eliminado
shut-out-quick_play_off = La partida rápida está desactivada
shut-out-sign_in_to_create = Inicia sesión para empezar un juego


shut-advice-unknown_room = Puede que el código esté mal escrito o que la sala se haya cerrado. Pide otro enlace o crea la tuya.
shut-advice-room_locked = Pide al anfitrión que la desbloquee y reinténtalo.
shut-advice-replaced = Tu sitio en esta sala ha pasado allí, o a un dispositivo que has vinculado.
shut-advice-removed = Seguirás fuera hasta que el anfitrión te deje volver. En un club, solo puede un propietario.
shut-advice-club_deleted = Su enlace ya no funciona y su clasificación se ha borrado.
