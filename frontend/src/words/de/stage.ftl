how-to-play = Anleitung
how-to-play-close = Alles klar

team-blue = Team Blau
team-orange = Team Orange
team-yellow = Team Gelb
team-plum = Team Lila
team-numbered = Team { $number }
same-name-mark = Ein anderer Name hier sieht genauso aus

stage-score = Spielstand
stage-stick = Stick
stage-one-view = Hier kann ein Bildschirm nur einer Person folgen. Wählt zum Teilen ein Feld, das ganz darauf passt.

hold-region = Pause
hold-resuming = Weiter in { $seconds }
hold-waiting = Warten auf { $names }
hold-waiting-anyone = Es fehlt noch jemand
hold-forfeit = In { $seconds } s endet die Partie kampflos.

turn-yours = Du bist dran
turn-of = { $name } ist dran
turn-of-many = Es fehlen noch { $count }
turn-warning = Noch { $seconds } Sekunden
