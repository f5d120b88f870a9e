members-players = Spieler
members-queue = Warteschlange
members-watching = Zuschauer
members-entrants = Teilnehmer
members-not-entering = Nicht dabei
seats-fill = Mit Bots füllen

seats-free =
    { $count ->
        [one] Freier Platz
       *[other] { $count } freie Plätze
    }
members-entrant-count = { $count } Teilnehmer
bots-add = Bot dazu
bots-add-level =
    { $level ->
        [easy] Bot hinzufügen: leicht
        [hard] Bot hinzufügen: schwer
       *[normal] Bot hinzufügen: normal
    }

member-here = an diesem Bildschirm
member-host = Host
member-owner = Leitung
member-sitting-out = setzt aus
member-muted = stumm
member-bot =
    { $level ->
        [easy] leichter Bot
        [hard] schwerer Bot
       *[normal] normaler Bot
    }
member-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
member-rename = Umbenennen
member-resign = Aufgeben
member-do-mute = Stumm
member-label-mute = Stumm schalten: { $name }
member-do-unmute = Wieder hören
member-label-unmute = Wieder hören: { $name }
member-do-give-seat = Platz vergeben
member-label-give-seat = Platz vergeben: { $name }
member-do-make-host = Zum Host machen
member-label-make-host = Zum Host machen: { $name }
member-do-remove = Entfernen
member-label-remove = { $name } entfernen
bots-total =
    { $count ->
        [one] { $count } Bot
       *[other] { $count } Bots
    }
bots-count-easy = { $count } × leicht
bots-count-normal = { $count } × normal
bots-count-hard = { $count } × schwer
bots-remove-one = Einen entfernen
bots-remove-all = Alle entfernen

removed-title = Entfernt
removed-owner-only = Nur die Leitung kann sie wieder hereinlassen.
removed-do-show = Chat zeigen
removed-label-show = Chat zeigen: { $name }
removed-do-hide = Chat verbergen
removed-label-hide = Chat verbergen: { $name }
removed-readmit = Wieder zulassen
removed-readmit-label = Wieder zulassen: { $name }

place-sit = Hinsetzen
place-stand = Aufstehen
place-join-queue = Anstellen
place-leave-queue = Nicht mehr anstehen
place-enter = Mitmachen
place-sit-out = Aussetzen
place-label = Dein Platz
place-watching = Du schaust zu
