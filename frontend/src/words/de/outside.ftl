outside-connecting = Verbinde …
outside-unreachable = Server nicht erreichbar
outside-keeps-trying = Vielleicht ist er aus, startet neu oder ist voll. Diese Seite bleibt dran und macht von selbst weiter.
outside-failed = Das hat nicht geklappt
outside-play-here = Stattdessen hier spielen


shut-out-unknown_room = Diesen Raum gibt es nicht
shut-out-unknown_game = Dieses Spiel gibt es nicht
shut-out-room_full = Dieser Raum ist voll
shut-out-room_locked = Dieser Raum ist gesperrt
shut-out-replaced = Du spielst in einem anderen Tab
shut-out-removed = Du wurdest aus dem Raum entfernt
shut-out-room_closed = Dieser Raum wurde geschlossen
shut-out-server_full = Der Server ist ausgelastet
shut-out-too_many = Dein Netzwerk hat ein Limit erreicht
shut-out-rate_limited = Zu viele Versuche in zu kurzer Zeit
shut-out-banned = Du bist auf diesem Server gesperrt
shut-out-club_deleted = Dieser Club wurde gelöscht
shut-out-quick_play_off = Schnelles Spiel ist ausgeschaltet
shut-out-sign_in_to_create = Melde dich an, um ein Spiel zu starten


shut-advice-unknown_room = Der Code ist vielleicht vertippt, oder der Raum wurde geschlossen. Frag nach einem neuen Link oder erstelle selbst einen Raum.
shut-advice-room_locked = Bitte den Host, ihn zu entsperren, und versuch es noch einmal.
shut-advice-replaced = Dein Platz in diesem Raum ist jetzt dort oder auf einem verknüpften Gerät.
shut-advice-removed = Du bleibst draußen, bis der Host dich wieder einlässt. In einem Club kann das nur die Leitung.
shut-advice-club_deleted = Sein Link geht nicht mehr, und seine Tabelle ist weg.
