teams-fill-all = Zapełnij wszystkie miejsca
teams-undrawn = Drużyna losowana na starcie
teams-button-own = Twoja
teams-label-own = Twoja drużyna: { $team }
teams-button-join = Dołącz
teams-label-join = Dołącz: { $team }
teams-button-full = Pełna
teams-label-full = Pełna: { $team }
teams-free =
    { $count ->
        [one] Wolne miejsce
        [few] { $count } wolne miejsca
        [many] { $count } wolnych miejsc
       *[other] { $count } wolnych miejsc
    }
teams-last-seat = Może zająć wolne miejsce
teams-shared-seats = Może zająć { $count } z wolnych miejsc

teams-shuffle = Przetasuj
teams-balance = Wyrównaj wg rankingu
teams-ratings-failed = Nie udało się odczytać rankingu. { $reason }
teams-unrated = Nikt z tych graczy nie ma jeszcze rankingu w tej grze.
teams-balanced = Drużyny wyrównano według rankingu.
teams-move = Przenieś
teams-move-who = Przenieś: { $name }
teams-swap-note = W pełnej drużynie trzeba się z kimś zamienić.
teams-swap = Zamiana: { $name }
teams-move-to = Cel: { $team }
