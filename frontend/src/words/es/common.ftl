common-cancel = Cancelar
common-try-again = Reintentar
common-go-home = Ir al inicio
common-back-to-games = Volver a los juegos
common-sign-in = Iniciar sesión
common-qr = Código QR del enlace
common-you = tú

announcement-label = Aviso
announcement-from = De la administración:
announcement-dismiss = Descartar

level-easy = fácil
level-normal = normal
level-hard = difícil

usual-option-turn_seconds = Tiempo por turno
usual-option-snapshot_rate = Instantáneas por segundo

standing-as-resigned = se rindió
standing-as-left = se fue
standing-as-removed = expulsión
standing-as-absent = ausente
standing-as-stand_in = lo suple un bot
standing-as-bot = bot
standing-as-program = programa
standing-as-away = sin conexión
standing-as-gone = ya no está
in-queue-at = { $place ->
    [1] siguiente
   *[other] número { $place } en la cola
}

own-exit-resigned = te has rendido
own-exit-left = has dejado la partida
own-exit-removed = te han expulsado de la partida
own-exit-absent = te has ausentado demasiado tiempo

news-joined = { $name } ha entrado
news-left = { $name } se ha ido
news-gone = { $name } lleva un minuto ausente
news-removed = Han expulsado a { $name }
news-host = { $name } lleva ahora la sala
news-asked = { $name } pide al anfitrión que empiece

emote-nice = Genial
emote-laugh = Ja, ja
emote-wow = Guau
emote-cry = Ay, no
emote-growl = Grr
emote-good-game = GG, buena partida

notice-not-connected = Sin conexión. Reinténtalo en un momento.
notice-unreachable = No se puede conectar con el servidor.
notice-lines-waiting = Tus mensajes anteriores siguen en espera. Reinténtalo en un momento.
notice-asked-host = Has pedido al anfitrión que empiece. Si no hace nada en dos minutos, tomas el mando.
notice-clock-moved = Se acabó tu tiempo y el reloj jugó por ti.
notice-no-rules = Este servidor se compiló sin el WebAssembly de { $game }. Su registro dice por qué.
