tab-match = Partida
lobby-start = Empezar

lobby-game = Juego

lobby-options = Opciones

lobby-no-clock = Sin reloj
lobby-seconds = { $seconds } s

start-waiting = Esperando a que { $name } empiece.
start-waiting-host = Esperando a que el anfitrión empiece.
start-event =
    { $format ->
        [arena] Empezar la arena
        [round_robin] Empezar la liguilla
       *[knockout] Empezar la eliminatoria
    }
start-needs-player =
    { $count ->
        [one] Falta { $count } jugador.
       *[other] Faltan { $count } jugadores.
    }
start-needs-entrant =
    { $count ->
        [one] Falta { $count } participante.
       *[other] Faltan { $count } participantes.
    }
start-needs-team =
    { $count ->
        [one] Falta { $count } equipo.
       *[other] Faltan { $count } equipos.
    }
start-one-sided = Falta alguien en otro equipo.
start-ask = Pedir que empiece

lobby-couch = En esta pantalla
lobby-couch-add = Añadir un jugador en esta pantalla

invite-title = Invita a alguien
invite-link = Enlace de invitación
invite-copy = Copiar enlace
invite-lan = Este enlace funciona en tu propia red.
invite-share = Compartir
invite-qr = Código QR
invite-button = Invitar
invite-copied = Enlace de invitación copiado.
invite-send = Envía este enlace: { $link }
invite-message = Juega conmigo a { $game } en { $site }

lock-on = Bloquear la sala
lock-off = Desbloquear la sala
lock-note = Bloqueada: no puede entrar nadie nuevo.

listing-on = Publicar
listing-off = No publicar
listing-offer = Así cualquiera podrá entrar desde la página de inicio.
listing-locked = Sala abierta, pero no se muestra mientras esté bloqueada.
listing-note = Sala abierta: está en la página de inicio y cualquiera puede entrar.

screens-tv = Ver en una tele
screens-pad = Usar un móvil como mando
screens-watching =
    { $count ->
        [one] Hay { $count } pantalla mirando.
       *[other] Hay { $count } pantallas mirando.
    }
screens-remove =
    { $count ->
        [1] Quitar la pantalla
       *[other] Quitar las pantallas
    }

scan-to-join = Escanea para entrar en la sala { $room }
scan-for-tv = Abre esta dirección en la tele
scan-for-pad = Escanea para usar un móvil como mando
scan-new-tab = Abrirla aquí, en otra pestaña
scan-this-device = Usar este dispositivo
scan-done = Listo

lobby-season = Temporada { $season }
lobby-club-standings = Clasificación
lobby-club-settings = Ajustes del club
lobby-make-club = Crear un club
lobby-make-club-note = Conserva este enlace y la clasificación para la próxima vez.

tab-standings = Tabla
tab-events = Torneos
tab-members = Miembros
tab-settings = Ajustes

meet-looking = Buscando a alguien…
meet-host-away = { $name }, que lleva la sala, no está. Otra persona tomará el relevo en menos de un minuto.
meet-here = { $name } está aquí.
meet-countdown = Empieza en { $seconds }…
meet-soon = Empieza en unos segundos.
meet-challenged = { $name } quiere jugar.
meet-next = Ahora vas tú.
meet-busy = { $name } está jugando contra un bot.
meet-found = Tienes partida.
meet-when-ready = Empieza cuando { $name } quiera.
meet-play-bot = Jugar con un bot mientras
meet-not-yet = Aún no
meet-switch = Terminar y jugar

meet-call = Ha llegado alguien
