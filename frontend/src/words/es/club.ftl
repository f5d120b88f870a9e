club-loading = Cargando…
club-not-stored = El servidor aún no ha guardado el último cambio.
club-saved = Guardado.

club-about = Un club es una sala que perdura: conserva este enlace, sus miembros y sus clasificaciones, y es de tu propiedad.
club-unlisted = Deja de figurar como sala abierta.
club-title-field = Nombre
club-title-example = Liga de los viernes
club-make-submit = Crear el club
club-made = Esta sala ya es un club. Su clasificación está arriba, en la sala de espera.
club-rename = Cambiar
club-deletion = Eliminación
club-delete = Eliminar el club
club-delete-ask = ¿Eliminar { $title }?
club-delete-text = Todos salen, el enlace deja de funcionar y se pierden las clasificaciones de todas las temporadas. No se puede deshacer.
club-delete-yes = Eliminar para siempre
season-label = Temporada
season-about = Cada temporada estrena clasificación.
season-after-event = Podrá empezar cuando acabe este torneo.
season-after-match = Podrá empezar cuando acabe esta partida.
season-new = Nueva temporada
season-start-ask = ¿Empezar la temporada { $season }?
season-start-text = Todas las puntuaciones vuelven a 0, en todos los juegos. La temporada { $season } se podrá consultar, pero no reanudar.
season-start = Empezar la temporada { $season }
season-begun = Ha empezado la temporada { $season }.
webhook-label = Webhook
webhook-title = Publicar resultados en un chat
webhook-on = Los resultados se publican como mensajes de { $format }.
webhook-off = Pega la URL de un webhook y cada resultado se publicará allí.
webhook-secret = Solo los propietarios ven la URL.
webhook-url = URL del webhook
webhook-format = Formato del webhook
webhook-save = Guardar
webhook-stop = Dejar de publicar
webhook-stopped = Ya no se publican los resultados.

roll-title = Miembros
roll-about = Quien ha estado aquí es miembro. Los propietarios dirigen el club, y no se les puede expulsar ni vetar.
roll-one-owner = Siempre hay al menos uno.
roll-is-owner = propietario
roll-is-barred = con veto
roll-here = aquí
roll-not-here = ausente
roll-action = { $action }: { $name }
roll-promote = Hacer propietario
roll-promote-ask = ¿Compartir la propiedad con { $name }?
roll-promote-text = Podrá hacer todo lo que tú, incluso quitarte la propiedad y eliminar el club.
roll-demote = Quitar la propiedad
roll-step-down = Renunciar
roll-step-down-ask = ¿Renunciar a la propiedad?
roll-step-down-text = Sigues siendo miembro. Solo otro propietario puede devolvértela.
roll-bar = Vetar
roll-bar-ask = ¿Vetar a { $name }?
roll-bar-text = No podrá entrar ni ver la clasificación hasta que un propietario lo permita.
roll-readmit = Readmitir

past-title = Torneos anteriores
past-none = Aún no hay torneos
past-about = Cada arena, liguilla y eliminatoria aparece aquí cuando termina.
past-won-by = { $date } · victoria de { $names }

rated-table = Clasificación del club
rated-player = Nombre
rated-rating = Nivel
rated-form = Racha
rated-provisional = provisional
rated-provisional-tip = Provisional
rated-key = { $mark } indica un nivel provisional, con menos de 5 partidas. El nivel empieza en 0 y cambia más cuando un resultado sorprende. La racha son los últimos 5 resultados, con el más reciente al final. Elige un nombre para ver su temporada.
rated-none = { $game }: sin partidas puntuadas en la temporada { $season }
rated-about = Toda partida entre personas de este club puntúa, también en torneos. Las que tienen un bot o se anulan, no.
rated-see = Ver { $game }
rated-changes = Cambios de nivel
rated-back = Atrás
rated-at = Nivel { $rating }
rated-at-provisional = Nivel { $rating }, provisional
rated-head-to-head = Cara a cara
rated-against = Contra
rated-stranger = Otra persona
rated-curve =
    { $count ->
        [one] De { $start } a { $end } en { $count } partida.
       *[other] De { $start } a { $end } en { $count } partidas. Máximo { $highest }, mínimo { $lowest }.
    }
