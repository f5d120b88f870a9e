replay-loading = Wczytywanie powtórki…
replay-title = Powtórka: { $game }
replay-its-event = Do turnieju
replay-whose = Czyj widok
replay-as = Jako { $name }
replay-keys = Spacja odtwarza i wstrzymuje. ← i → cofają i przewijają.

replay-control-bar = Sterowanie powtórką
replay-play = Odtwórz
replay-pause = Pauza
replay-back = 5 sekund wstecz
replay-forward = 5 sekund naprzód
replay-previous = Poprzedni ruch
replay-next = Następny ruch
replay-speed = Tempo
replay-position = Pozycja


replay-unknown = Nie ma takiej powtórki
replay-unknown-why = Link może mieć literówkę, mecz wciąż trwa albo nie jest już przechowywany.
replay-cannot = Nie można pokazać tej powtórki
replay-other-rules = Mecz rozegrano według innej wersji zasad.
replay-no-game = To mecz gry { $game }, której ten serwer już nie ma. Wynik jest zachowany.
replay-damaged = Ta powtórka jest uszkodzona
replay-damaged-why = Zapis meczu nie prowadzi do jego wyniku.
replay-unreachable = Nie udało się wczytać powtórki
replay-unreachable-why = Serwer nie odpowiedział. Spróbuj za chwilę.
