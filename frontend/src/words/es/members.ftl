members-players = Jugadores
members-queue = Cola
members-watching = Espectadores
members-entrants = Participantes
members-not-entering = No participan
seats-fill = Llenar con bots

seats-free =
    { $count ->
        [one] Puesto libre
       *[other] { $count } puestos libres
    }
members-entrant-count =
    { $count ->
        [one] { $count } participante
       *[other] { $count } participantes
    }
bots-add = Añadir un bot
bots-add-level =
    { $level ->
        [easy] Añadir un bot fácil
        [hard] Añadir un bot difícil
       *[normal] Añadir un bot normal
    }

member-here = en esta pantalla
member-host = anfitrión
member-owner = propietario
member-sitting-out = no participa
member-muted = en silencio
member-bot =
    { $level ->
        [easy] bot fácil
        [hard] bot difícil
       *[normal] bot normal
    }
member-wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
member-rename = Cambiar nombre
member-resign = Rendirse
member-do-mute = Silenciar
member-label-mute = Silenciar a { $name }
member-do-unmute = Escuchar
member-label-unmute = Escuchar de nuevo a { $name }
member-do-give-seat = Ceder el puesto
member-label-give-seat = Ceder el puesto de { $name }
member-do-make-host = Hacer anfitrión
member-label-make-host = Hacer anfitrión: { $name }
member-do-remove = Expulsar
member-label-remove = Expulsar a { $name }
bots-total =
    { $count ->
        [one] { $count } bot
       *[other] { $count } bots
    }
bots-count-easy =
    { $count ->
        [one] { $count } fácil
       *[other] { $count } fáciles
    }
bots-count-normal =
    { $count ->
        [one] { $count } normal
       *[other] { $count } normales
    }
bots-count-hard =
    { $count ->
        [one] { $count } difícil
       *[other] { $count } difíciles
    }
bots-remove-one = Quitar uno
bots-remove-all = Quitar todos

removed-title = Expulsados
removed-owner-only = Solo un propietario puede readmitirlos.
removed-do-show = Mostrar el chat
removed-label-show = Mostrar el chat de { $name }
removed-do-hide = Ocultar el chat
removed-label-hide = Ocultar el chat de { $name }
removed-readmit = Readmitir
removed-readmit-label = Readmitir a { $name }

place-sit = Sentarse
place-stand = Levantarse
place-join-queue = Hacer cola
place-leave-queue = Salir de la cola
place-enter = Participar
place-sit-out = No participar
place-label = Tu puesto
place-watching = Estás mirando
