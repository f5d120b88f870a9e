refusal-frame_too_large = Es demasiado largo para enviarlo.
refusal-message_failed = El servidor falló con ese mensaje.
refusal-request_failed = El servidor falló con esa petición.

refusal-name_too_long = Un nombre puede tener hasta { $most } caracteres.
refusal-blank_name = El nombre no puede estar vacío.
refusal-bad_chat = Un mensaje tiene de 1 a { $most } caracteres.
refusal-name_is_fixed = Tu nombre viene de tu inicio de sesión y no se puede cambiar aquí.
refusal-sign_in_to_create = Aquí solo puede crear una sala quien ha iniciado sesión. Cualquiera puede unirse con su enlace.
refusal-banned = Tienes prohibido el acceso a este servidor.

refusal-unknown_room = No hay ninguna sala con ese código. Puede que se haya cerrado.
refusal-room_full = Esta sala ya tiene { $most } personas.
refusal-room_locked = El anfitrión ha bloqueado esta sala.
refusal-too_many_screens = Esta sala ya tiene { $most } pantallas.
refusal-everyone_left = Todos se han ido de esta sala.
refusal-not_in_room = Únete antes a una sala.
refusal-replaced = Has abierto esta sala en otro sitio.
refusal-removed_by_host = El anfitrión te ha expulsado.
refusal-still_removed = Te han expulsado de esta sala. Podrás volver cuando el anfitrión te deje entrar.
refusal-removed_by_admin = La administración te ha expulsado de la sala.
refusal-closed_by_admin = La administración ha cerrado esta sala.
refusal-closed_by_fault = Un fallo del servidor ha cerrado esta sala. Puedes crear otra.

refusal-not_host = Solo el anfitrión puede hacer eso.
refusal-unknown_game = En el inicio están todos los juegos.
refusal-unknown_option = Este juego no tiene esa opción.
refusal-option_out_of_range = Esa opción no admite ese valor.
refusal-unknown_member = Esa persona no está en la sala.
refusal-host_not_here = El nuevo anfitrión debe ser una persona presente.
refusal-no_free_seat = Todos los puestos están ocupados.
refusal-not_enough_players = Este juego necesita { $needed } jugadores. Invita a alguien o añade un bot.
refusal-no_teams = Con este juego, sus opciones y este formato no hay equipos.
refusal-unknown_team = Ese equipo no existe.
refusal-team_full = { $most ->
    [one] Un equipo tiene como mucho { $most } jugador. Antes alguien debe salir, o el anfitrión puede moverlo.
   *[other] Un equipo tiene como mucho { $most } jugadores. Antes alguien debe salir, o el anfitrión puede moverlo.
}
refusal-not_seated = Solo quien tiene puesto puede entrar en un equipo.
refusal-one_team = Todos están en el mismo equipo. Que alguien cambie de lado, o añade un bot.
refusal-cannot_give_seat = Un puesto solo pasa de alguien ausente a un espectador presente.
refusal-taker_has_left = Esa persona ha dejado esta partida.

refusal-bad_table_size = Con este juego y sus opciones, una mesa no puede tener ese tamaño.
refusal-round_robin_is_for_two = Una liguilla se juega en mesas de dos. Para mesas mayores, usa una arena o una eliminatoria.
refusal-round_robin_is_for_two_teams = Una liguilla se juega con dos equipos por mesa. Para más, usa una arena o una eliminatoria.
refusal-event_needs_opponents = Este juego es para una persona, así que no admite torneos.
refusal-not_enough_entrants = Este torneo necesita { $needed } participantes presentes que quieran jugar. Invita a alguien o añade un bot.
refusal-not_enough_teams = Este torneo necesita { $needed } equipos. Invita a alguien, añade un bot o cambia los equipos.
refusal-too_many_entrants = Un torneo empieza con { $most } participantes como mucho. Quita un bot o que alguien mire.
refusal-event_running = Espera a que acabe el torneo. El anfitrión puede terminarlo.
refusal-no_event = No hay ningún torneo en curso.
refusal-unknown_table = En esa mesa no hay ninguna partida.
refusal-at_own_table = Podrás mirar otra mesa cuando acabe tu partida.
refusal-quick_play_off = Este servidor no tiene partida rápida ni salas abiertas. Envía un enlace a tus amigos.
refusal-mid_upgrade = El servidor se está actualizando. Reinténtalo en unos minutos.

refusal-bad_title = El nombre de un club tiene de 1 a { $most } caracteres.
refusal-not_owner = Solo un propietario del club puede hacer eso.
refusal-not_in_club = Esa persona no es miembro de este club.
refusal-bad_owner_count = Un club tiene de 1 a { $most } propietarios.
refusal-cannot_remove_owner = No se puede expulsar a un propietario. Otro propietario puede hacerlo antes miembro normal.
refusal-club_cannot_be_open = Un club no puede ser abierto, porque se publicaría su código.
refusal-club_deleted = Este club se ha eliminado.
refusal-no_webhooks = Este servidor no envía webhooks de clubes. Quien lo gestiona puede permitirlos con --webhook-allow.
refusal-webhook_not_allowed = La URL del webhook debe estar bajo { $prefixes }.
refusal-members_token_needed = Solo los miembros del club pueden ver esto.
refusal-signed_in_already = Has iniciado sesión, así que este dispositivo no puede ser otro jugador. Inicia sesión también en el otro.
refusal-unknown_link_code = Ese código es incorrecto, ya se usó o tiene más de diez minutos. Pide otro en el otro dispositivo.

refusal-match_running = Espera a que acabe la partida.
refusal-no_match = No hay ninguna partida en curso.
refusal-not_playing = Estás mirando esta partida.
refusal-cannot_pause = Solo puede pausar quien juega a solas contra bots, y no en un torneo.
refusal-illegal_action = Esa jugada no está permitida ahora.
refusal-bad_text = Debe ser una línea de 1 a { $most } caracteres.
refusal-bad_number = Debe ser un número entero de { $min } a { $max }.
refusal-too_much_text = Esta partida no admite más texto. Elige una jugada tal cual.
refusal-stale_turn = Esa jugada era de otro turno.
refusal-repeated_action = Ya has hecho esa jugada.
refusal-not_your_turn = No es tu turno.

refusal-server_full = El servidor está lleno. Reinténtalo pronto.
refusal-too_busy_for_room = El servidor está demasiado ocupado para otra sala. Reinténtalo en un minuto.
refusal-too_busy_for_match = El servidor está demasiado ocupado para otra partida. Reinténtalo en un minuto.
refusal-not_ready = El servidor no está listo. Reinténtalo.
refusal-stopping = El servidor se está deteniendo.
refusal-room_moving = Ahora no se puede llegar a la sala. Reinténtalo en un momento.
refusal-pod_silent = Otro servidor no ha respondido. Reinténtalo en un momento.
refusal-database_silent = La base de datos no ha respondido. Mira el registro del servidor.

refusal-at_capacity = El servidor está lleno ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_connections = Tu red tiene demasiadas conexiones ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_rooms = Tu red tiene demasiadas salas abiertas ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_clubs = Tu red ha creado demasiados clubes ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_bots = Tu red tiene demasiados bots en juego ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_messages = Has enviado demasiados mensajes ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_commands = Vas demasiado rápido ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_datagrams = Has enviado demasiados paquetes ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_much_output = Tu red ha generado demasiado tráfico ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_requests = Tu red ha hecho demasiadas peticiones ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_replays = Tu red ha pedido demasiado historial ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_wrong_codes = Tu red ha probado demasiados códigos de sala incorrectos ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-members_only = Demasiados códigos incorrectos.
