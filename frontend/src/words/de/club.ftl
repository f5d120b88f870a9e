club-loading = Wird geladen …
club-not-stored = Der Server hat die letzte Änderung noch nicht gespeichert.
club-saved = Gespeichert.

club-about = Ein Club ist ein Raum, der bleibt: Er behält diesen Link, seine Mitglieder und ihre Tabellen, und du hast die Leitung.
club-unlisted = Er wird nicht mehr als offen gelistet.
club-title-field = Titel
club-title-example = Freitagsliga
club-make-submit = Den Club gründen
club-made = Dieser Raum ist jetzt ein Club. Seine Tabelle findest du oben in der Lobby.
club-rename = Ändern
club-deletion = Löschen
club-delete = Club löschen
club-delete-ask = { $title } löschen?
club-delete-text = Alle müssen gehen, der Link funktioniert nicht mehr, und die Tabellen aller Saisons sind weg. Das lässt sich nicht rückgängig machen.
club-delete-yes = Endgültig löschen
season-label = Saison
season-about = Eine neue Saison hat neue Tabellen.
season-after-event = Sie kann beginnen, sobald dieses Turnier vorbei ist.
season-after-match = Sie kann beginnen, sobald diese Partie vorbei ist.
season-new = Neue Saison
season-start-ask = Saison { $season } starten?
season-start-text = Jede Wertung beginnt in jedem Spiel wieder bei 0. Saison { $season } bleibt lesbar, lässt sich aber nicht fortsetzen.
season-start = Saison { $season } starten
season-begun = Saison { $season } hat begonnen.
webhook-label = Webhook
webhook-title = Ergebnisse in einen Chat senden
webhook-on = Ergebnisse werden als { $format }-Nachrichten gesendet.
webhook-off = Füg die URL eines Webhooks ein, und jedes Ergebnis wird dorthin gesendet.
webhook-secret = Nur die Leitung sieht die URL.
webhook-url = Webhook-URL
webhook-format = Webhook-Format
webhook-save = Speichern
webhook-stop = Nicht mehr senden
webhook-stopped = Ergebnisse werden nicht mehr gesendet.

roll-title = Mitglieder
roll-about = Wer einmal hier war, ist Mitglied. Die Leitung führt den Club und kann weder entfernt noch gesperrt werden.
roll-one-owner = Zu ihr gehört immer mindestens eine Person.
roll-is-owner = Leitung
roll-is-barred = gesperrt
roll-here = hier
roll-not-here = nicht hier
roll-action = { $action }: { $name }
roll-promote = In die Leitung
roll-promote-ask = { $name } in die Leitung aufnehmen?
roll-promote-text = Die Person darf dann alles, was du darfst, auch dich absetzen und den Club löschen.
roll-demote = Absetzen
roll-step-down = Zurücktreten
roll-step-down-ask = Die Leitung abgeben?
roll-step-down-text = Du bleibst Mitglied. Nur die übrige Leitung kann dich wieder aufnehmen.
roll-bar = Sperren
roll-bar-ask = { $name } sperren?
roll-bar-text = Die Person kann weder hereinkommen noch die Tabellen sehen, bis die Leitung sie wieder zulässt.
roll-readmit = Wieder zulassen

past-title = Frühere Turniere
past-none = Noch keine Turniere
past-about = Jedes Turnier erscheint hier, sobald es vorbei ist.
past-won-by = { $date } · gewonnen von { $names }

rated-table = Clubtabelle
rated-player = Name
rated-rating = Wertung
rated-form = Form
rated-provisional = vorläufig
rated-provisional-tip = Vorläufig
rated-key = { $mark } steht für eine vorläufige Wertung aus weniger als 5 Partien. Eine Wertung beginnt bei 0 und ändert sich am stärksten, wenn ein Ergebnis überrascht. Die Form zeigt die letzten 5 Ergebnisse, das neueste zuletzt. Wähl einen Namen, um die Saison dazu zu sehen.
rated-none = { $game }: keine gewerteten Partien in Saison { $season }
rated-about = Jede Partie zwischen Menschen in diesem Club wird gewertet, auch in Turnieren. Partien mit Bots und abgebrochene nicht.
rated-see = { $game } ansehen
rated-changes = Änderungen der Wertung
rated-back = Zurück
rated-at = Wertung { $rating }
rated-at-provisional = Wertung { $rating }, vorläufig
rated-head-to-head = Direkter Vergleich
rated-against = Gegen
rated-stranger = Jemand anderes
rated-curve =
    { $count ->
        [one] Von { $start } auf { $end } in { $count } Partie.
       *[other] Von { $start } auf { $end } in { $count } Partien. Höchstwert { $highest }, Tiefstwert { $lowest }.
    }
