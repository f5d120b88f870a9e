next-label = A continuación
next-playing = Juegas contra { $them }.
next-playing-last = Juegas contra { $them }. Después descansas.
next-paired = Ahora juegas contra { $them }.
next-undrawn = Tienes partida. Los equipos se sortean al empezar.
next-paired-again = No ganó nadie, así que repites contra { $them }.
next-paired-away = Vuelve para jugar contra { $them }.
next-sitting-out = Estás descansando. { $cost }
next-still-in = Sigues dentro. Jugarás cuando se decidan las mesas anteriores a la tuya.
next-after-tables = Jugarás contra { $them } cuando se decidan las mesas anteriores a la tuya.
next-anyone = Jugarás en cuanto haya un rival libre.
next-once-free = Jugarás contra { $them } en cuanto se pueda.
next-first-free = Jugarás contra { $them }, según quién quede libre antes.
next-awaiting = Esperando el regreso de { $them }.
next-called = Tu rival te espera. Vuelve, o perderás sin jugar.
next-done =
    { $format ->
        [arena] Se acabó el tiempo. Se están jugando las últimas partidas.
        [knockout] Estás fuera de la eliminatoria, y puedes ver el resto.
       *[round_robin] No te quedan partidas, y puedes ver el resto.
    }
next-late = Este torneo empezó sin ti, así que estás mirando.
next-late-entered = Este torneo empezó sin ti, así que estás mirando. Entrarás en el próximo.
next-may-join = Estás mirando, y puedes unirte cuando quieras.
next-arena-full = Esta arena no admite más participantes, así que estás mirando.
next-someone = alguien
next-teams-more = { $teams }, { $team }
next-teams-last = { $teams }, o bien { $team }
next-starts-in = Empieza en { $time }
next-called-off-in = Se anula en { $time }
next-walkover-in = Se da por jugada en { $time }

entry-sit-out = Descansar
entry-sit-out-ask = ¿Descansar?
entry-sit-out-after = Descansar después
entry-stay-in = Seguir
entry-come-back = Volver
entry-join-in = Unirme
entry-enter-next = Entrar en el próximo

cue-match-on = Tu partida ha empezado
cue-play-next = Te toca jugar
cue-won = Ganaste la última partida.
cue-lost = Perdiste la última partida.
cue-drew = Empataste la última partida.
cue-no-winner = Nadie ganó la última partida.

hall-own-place = Tu situación
hall-clock = Tiempo restante
hall-time-left = Quedan { $time }
hall-time-up = Se acabó el tiempo
hall-end = Terminar el torneo
hall-end-ask = ¿Terminar el torneo para todos?
hall-end-text = Las partidas en juego se anulan, y la clasificación queda como está.
hall-to-lobby = Volver a la sala de espera
hall-copy-link = Copiar enlace
hall-link-copied = Enlace a los resultados copiado.
hall-replays = Resultados y repeticiones
tables-in-play = Mesas en juego
tables-none = Ahora no se juega ninguna partida.
tables-fewer = Mostrar menos
tables-all = Mostrar las { $count } mesas
tables-more-sides = y { $count } más
tables-watch = Ver
tables-watch-names = Ver a { $names }
tables-watch-any = Ver una mesa
tables-next = Otra mesa

record-title =
    { $format ->
        [arena] { $game }: arena
        [knockout] { $game }: eliminatoria
       *[round_robin] { $game }: liguilla
    }
record-facts = { $date } · { $count } participantes
record-loading = Cargando el torneo…
record-trouble-unknown = Ese torneo no existe
record-advice-unknown = Puede que el enlace esté mal escrito o cortado, o que el torneo ya no se conserve.
record-trouble-busy = El servidor está ocupado
record-advice-busy = Ahora tiene demasiado que atender. Esta página volverá a preguntar sola.
record-trouble-unreachable = No se puede conectar con el servidor
record-advice-unreachable = Revisa tu conexión. Esta página lo reintentará sola.
record-stale = Puede que estos resultados no estén al día. La página lo reintentará.
record-running = Aún en juego.
record-updates = Los nuevos resultados aparecen aquí solos.
record-result = Resultado final
record-matches = Partidas
record-match-count =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }
record-whose = Partidas de quién
record-everyone = Todas
record-name-you = { $name } (tú)
record-name-bot = { $name } (bot)
record-none-yet = Cada partida aparece cuando termina.
record-none = No se jugó ninguna.
record-pages = Páginas de partidas
record-page = { $page } de { $pages }
record-newer = Recientes
record-older = Antiguas
