bar-club-title = { $club } · Temporada { $season }
room-playing = Se está jugando a { $game }.
room-seated =
    { $count ->
        [one] { $game }: { $count } puesto ocupado.
       *[other] { $game }: { $count } puestos ocupados.
    }
bar-copy = Copiar el enlace de invitación
bar-club = Club
bar-open-room = Sala abierta
bar-room = Sala
bar-leave = Salir

ping-offline = Sin red
ping-waiting = Esperando…
ping-ms = { $ms } ms
ping-hint = Cómo viaja el juego, y la ida y vuelta al servidor
ping-overlay = Panel de depuración: { $state }
ping-overlay-hint = Panel de depuración (F12)
ping-no-webrtc = Este navegador tiene WebRTC desactivado. Puedes jugar, pero una mala conexión se notará más.
worsened-label = Añadido a tu conexión
worsened-by = Has añadido { $faults }.
worsened-delay = { $ms } ms de retardo
worsened-jitter = { $ms } ms de jitter
worsened-loss = { $percent } % de pérdida
worsened-undo = Deshacer

pause-hint = Pausa (P)
pause-button = Pausa
pause-title = En pausa
pause-resume = Seguir

panel-menu = Menú
panel-close = Cerrar
panel-as-pad = Usar este dispositivo como mando
lobby-how-to = Cómo se juega
tab-event = Torneo
tab-people = Gente
tab-controls = Controles
tab-advanced = Avanzado

panel-end-match = Terminar la partida

update-label = Nueva versión
update-text = { $site } tiene una versión nueva.
update-reload = Recargar

banner-loss-dropped = Conexión perdida. Reconectando…
banner-loss-restart = El servidor se reinicia. Reconectando…
banner-loss-refused = El servidor ha pedido una pausa. Reconectando en breve…
banner-waiting = Esperando al servidor…

banner-idle = ¿Sigues ahí? Si nadie se mueve, la partida se cancela en { $seconds } s como mucho.
asked-call = ¿Empezamos?
asked-label = Te piden empezar
asked-text = { $name } te pide que empieces, y te relevará si no haces nada en 2 minutos.
asked-answer = Aquí estoy

chat-waiting =
    { $count ->
        [one] { $count } mensaje pendiente de envío.
       *[other] { $count } mensajes pendientes de envío.
    }
chat-too-long =
    { $count ->
        [one] Sobra { $count } carácter.
       *[other] Sobran { $count } caracteres.
    }
chat-field = Mensaje de chat
chat-placeholder = Chat
chat-send = Enviar
chat-react = Reaccionar

chat-reactions = Reacciones
chat-reaction-hint = { $label } ({ $key } mientras juegas)

chat-log = Mensajes
chat-empty = Nadie ha dicho nada todavía.
chat-host = Anfitrión
chat-unread =
    { $count ->
        [one] { $count } mensaje nuevo
       *[other] { $count } mensajes nuevos
    }

rename-label = Nombre
rename-save = Guardar
rename-keep = Vale
