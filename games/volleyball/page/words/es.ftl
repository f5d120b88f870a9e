volleyball-title = Voleibol
volleyball-blurb = Dos o cuatro gominolas, un balón y una playa. Que no toque tu arena.
volleyball-invitation = Juega conmigo al voleibol
volleyball-team-size = Jugadores por equipo
volleyball-points = Puntos para ganar
volleyball-win-by = Ventaja
volleyball-jump = Saltar
volleyball-how-keys = Muévete con { $move }. Salta con { $jump }, y mantén pulsado para subir más.
volleyball-how-phone = En el móvil, usa un pulgar para moverte y el otro para saltar.
volleyball-how-win = Haz que el balón caiga al otro lado. Tu lado tiene tres toques.

volleyball-score = Marcador
volleyball-touches = { $touches } de { $most } toques
volleyball-you = TÚ
volleyball-keys = { $move } para moverte, { $jump } para saltar
volleyball-serve = Sacas tú: salta hacia el balón
volleyball-your-point = ¡Punto para ti!
volleyball-point = { $name } anota
