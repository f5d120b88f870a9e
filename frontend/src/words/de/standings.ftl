standings-title = Tabelle
standings-final = Endstand

column-entrant = Name
column-long-rank = Rang
column-short-rank = #
column-long-points = Punkte
column-short-points = Pkt
column-long-played = Gespielt
column-short-played = Sp
column-long-won = Siege
column-short-won = S
column-long-drawn = Unentschieden
column-short-drawn = U
column-long-lost = Niederlagen
column-short-lost = N
column-long-walkovers = Kampflos gewonnen
column-short-walkovers = kl.

entrant-is-bot = Bot
entrant-is-away = abwesend
entrant-is-left = gegangen
entrant-is-out = raus

cross-title = Kreuztabelle
cross-key = Legende
cross-player-row = In der Zeile einer Person:
cross-team-row = In der Zeile eines Teams:
cross-says-won = Sieg
cross-says-drawn = Unentschieden
cross-says-lost = Niederlage
cross-says-got = kampflos gewonnen
cross-says-gave = kampflos verloren
cross-says-void = nicht gewertet
cross-says-unplayed = nicht gespielt

bracket-title = Turnierbaum
bracket-final = Finale
bracket-semi-finals = Halbfinale
bracket-quarter-finals = Viertelfinale
bracket-nth-round = Runde { $round }
bracket-fate-won = gewonnen
bracket-fate-through = weiter
bracket-fate-out = ausgeschieden
bracket-find-mine = Zu meinem Tisch
bracket-find-final = Zum Finale
bracket-awaited = Noch offen
bracket-undecided = Nicht entschieden
bracket-nobody = Niemand
bracket-unopposed = Kampflos
bracket-bye = Freilos

podium-title = Siegertreppchen
podium-empty = Niemand hat gepunktet, also gewinnt niemand.
podium-place = { $place }.
podium-shared = geteilt
podium-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
podium-others = und { $count } weitere
