home-welcome = Envía un enlace y a jugar. Sin cuentas ni instalar nada.
home-signed-in = Sesión iniciada como { $name }.
home-guests-create = Juega sin cuenta o con la tuya.
home-guests-join = Los invitados entran con un enlace o un código. Para empezar un juego:
home-play-bot = Contra un bot
home-make-room = Crear sala
home-quick = Partida rápida
home-quick-awaited = alguien espera
home-quick-stranger = con cualquiera
home-bot-level = Nivel del bot
home-have-code = ¿Tienes un código de sala?
home-code = Código
home-join = Unirse
home-bad-code = Escribe el enlace de la sala o su código de seis letras y cifras.
home-other-device = Usar otro dispositivo
home-lab = El laboratorio: cómo ocultan el retardo los juegos en línea (en inglés)

home-clubs = Tus clubes
home-all-clubs = Ver los { $count }

way-back-label = Tu sala
way-back-playing = Estabas jugando a { $game }.
way-back-waiting = Estabas en una sala de { $game }.
way-back-go = Volver a la sala { $room }

listing-title = Salas abiertas
listing-all = Ver todas
listing-gone = Ya no está abierta
listing-people = { $count ->
    [one] { $count } persona
   *[other] { $count } personas
}
listing-seats = { $count ->
    [0] llena
    [one] { $count } puesto libre
   *[other] { $count } puestos libres
}
listing-watch = Mirar
listing-watch-room = Mirar { $game } en la sala { $room }
listing-join-room = Unirse a { $game } en la sala { $room }

recent-title = Tus últimas partidas
recent-against = { $game } contra { $rivals }
recent-others = { $count ->
    [one] { $count } rival
   *[other] { $count } rivales
}
recent-other-teams = otros { $count } equipos
recent-on-team = { $team }
recent-own-share = jugaste el { $percent } %
recent-rival-resigned = el rival se rindió
recent-rival-left = el rival se fue
recent-rival-removed = rival expulsado
recent-rival-absent = rival ausente
recent-passed-on = Puesto cedido
recent-replay = Repetición
