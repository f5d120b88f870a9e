ask-leave-match = Mitten in der Partie gehen?
ask-leave-event = Mitten im Turnier gehen?
ask-leave-last = Gehen und den Raum schließen?
ask-leave-forfeit = Du verlierst die Partie und gibst deinen Platz auf.
ask-leave-ends-event = Das Turnier endet mit dem jetzigen Stand.
ask-leave-closes = Sonst ist niemand hier, also schließt der Raum, und sein Link gilt nicht mehr.

ask-resign = Aufgeben?
ask-resign-team = Dein Team spielt mit einem Bot an deiner Stelle weiter, und ein Sieg zählt nicht für dich.
ask-resign-cost = Du verlierst diese Partie und bleibst im Raum.
ask-end-table = Diese Partie beenden?
ask-end = Die Partie für alle beenden?
ask-end-cost = Niemand gewinnt, und sie lässt sich nicht fortsetzen.
ask-end-own = Wer die eigene Partie beendet, gibt sie auf.
ask-host = { $name } zum Host machen?
ask-host-cost = Diese Person wählt dann statt dir die Spiele und startet die Partien.
ask-seat = Wer übernimmt den Platz von { $name }?
ask-seat-cost = Es geht dort weiter, wo der Platz verlassen wurde.
ask-remove = { $name } entfernen?

ask-remove-room = Die Person bleibt draußen, bis du sie wieder zulässt.
ask-remove-club = Die Person bleibt aus dem Club, bis die Leitung sie wieder zulässt.
ask-remove-decides = Die Partie endet. Wer übrig ist, gewinnt, außer bei Rückstand: Dann gewinnt niemand.
ask-remove-ends = Die Partie endet, und niemand gewinnt.
ask-remove-bot = Ein Bot spielt auf dem Platz weiter und kann nicht gewinnen.
ask-remove-no-win = Du verzichtest auf einen Sieg in dieser Partie.
