standings-title = Tabela
standings-final = Tabela końcowa

column-entrant = Imię
column-long-rank = Miejsce
column-short-rank = #
column-long-points = Punkty
column-short-points = Pkt
column-long-played = Mecze
column-short-played = M
column-long-won = Zwycięstwa
column-short-won = Z
column-long-drawn = Remisy
column-short-drawn = R
column-long-lost = Porażki
column-short-lost = P
column-long-walkovers = Wygrane walkowerem
column-short-walkovers = WO

entrant-is-bot = bot
entrant-is-away = pauzuje
entrant-is-left = poza pokojem
entrant-is-out = odpada

cross-title = Tabela krzyżowa
cross-key = Legenda
cross-player-row = W wierszu gracza:
cross-team-row = W wierszu drużyny:
cross-says-won = zwycięstwo
cross-says-drawn = remis
cross-says-lost = porażka
cross-says-got = wygrana walkowerem
cross-says-gave = porażka walkowerem
cross-says-void = nie liczy się nikomu
cross-says-unplayed = nierozegrany

bracket-title = Drabinka
bracket-final = Finał
bracket-semi-finals = Półfinały
bracket-quarter-finals = Ćwierćfinały
bracket-nth-round = Runda { $round }
bracket-fate-won = zwycięstwo
bracket-fate-through = awans
bracket-fate-out = odpada
bracket-find-mine = Znajdź mój stół
bracket-find-final = Znajdź finał
bracket-awaited = Do rozstrzygnięcia
bracket-undecided = Nierozstrzygnięte
bracket-nobody = Nikt
bracket-unopposed = Bez rywala
bracket-bye = Wolny los

podium-title = Podium
podium-empty = Nikt nie zdobył punktów, więc nikt nie wygrywa.
podium-place = { $place }.
podium-shared = ex aequo
podium-points =
    { $count ->
        [one] { $count } punkt
        [few] { $count } punkty
        [many] { $count } punktów
       *[other] { $count } punktu
    }
podium-others = i jeszcze { $count }
