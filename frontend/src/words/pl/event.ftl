next-label = Co dalej
next-playing = Gra przeciw tobie: { $them }.
next-playing-last = Gra przeciw tobie: { $them }. Potem pauzujesz.
next-paired = Następny mecz: { $them }.
next-undrawn = Masz mecz. Drużyny zostaną wylosowane na starcie.
next-paired-again = Nikt nie wygrał, więc jeszcze raz: { $them }.
next-paired-away = Wróć na mecz. Czeka: { $them }.
next-sitting-out = Pauzujesz. { $cost }
next-still-in = Grasz dalej. Zagrasz, gdy rozstrzygną się wcześniejsze stoły.
next-after-tables = Następny mecz, gdy rozstrzygną się wcześniejsze stoły: { $them }.
next-anyone = Zagrasz, gdy tylko zwolni się rywal.
next-once-free = Następny mecz, gdy tylko się da: { $them }.
next-first-free = Następny mecz: { $them }, zależnie od tego, kto pierwszy się zwolni.
next-awaiting = Czekamy na powrót: { $them }.
next-called = Rywal czeka. Wróć, bo przegrasz bez gry.
next-done =
    { $format ->
        [arena] Czas minął. Trwają ostatnie mecze.
        [knockout] Odpadasz z pucharu, ale możesz oglądać resztę.
       *[round_robin] Nie masz już meczów, ale możesz oglądać resztę.
    }
next-late = Ten turniej zaczął się bez ciebie, więc oglądasz.
next-late-entered = Ten turniej zaczął się bez ciebie, więc oglądasz. Zagrasz w następnym.
next-may-join = Oglądasz i możesz dołączyć w każdej chwili.
next-arena-full = Ta arena nie przyjmuje już uczestników, więc oglądasz.
next-someone = ktoś
next-teams-more = { $teams }, { $team }
next-teams-last = { $teams } albo { $team }
next-starts-in = Start za { $time }
next-called-off-in = Odwołanie za { $time }
next-walkover-in = Walkower za { $time }

entry-sit-out = Pauzuj
entry-sit-out-ask = Pauzujesz?
entry-sit-out-after = Pauzuj po meczu
entry-stay-in = Graj dalej
entry-come-back = Wróć
entry-join-in = Dołącz
entry-enter-next = Zagraj w następnym

cue-match-on = Twój mecz trwa
cue-play-next = Zaraz grasz
cue-won = Ostatni mecz: wygrana.
cue-lost = Ostatni mecz: przegrana.
cue-drew = Ostatni mecz: remis.
cue-no-winner = Nikt nie wygrał ostatniego meczu.

hall-own-place = Twoja sytuacja
hall-clock = Pozostały czas
hall-time-left = Zostało { $time }
hall-time-up = Czas minął
hall-end = Zakończ turniej
hall-end-ask = Zakończyć turniej dla wszystkich?
hall-end-text = Trwające mecze zostaną przerwane, a obecna tabela będzie ostateczna.
hall-to-lobby = Wróć do poczekalni
hall-copy-link = Kopiuj link
hall-link-copied = Skopiowano link do wyników.
hall-replays = Wyniki i powtórki
tables-in-play = Stoły w grze
tables-none = Teraz nie trwa żaden mecz.
tables-fewer = Pokaż mniej
tables-all = Pokaż wszystkie stoły ({ $count })
tables-more-sides = i jeszcze { $count }
tables-watch = Oglądaj
tables-watch-names = Oglądaj: { $names }
tables-watch-any = Oglądaj stół
tables-next = Następny stół

record-title =
    { $format ->
        [arena] { $game }: arena
        [knockout] { $game }: puchar
       *[round_robin] { $game }: każdy z każdym
    }
record-facts = { $date } · { $count } uczestników
record-loading = Wczytywanie turnieju…
record-trouble-unknown = Nie ma takiego turnieju
record-advice-unknown = Link może być błędny lub ucięty, albo turniej nie jest już przechowywany.
record-trouble-busy = Serwer jest zajęty
record-advice-busy = Ma teraz za dużo zapytań. Ta strona sama zapyta ponownie.
record-trouble-unreachable = Brak połączenia z serwerem
record-advice-unreachable = Sprawdź połączenie. Ta strona sama spróbuje ponownie.
record-stale = Te wyniki mogą być nieaktualne. Strona spróbuje ponownie.
record-running = Wciąż trwa.
record-updates = Nowe wyniki pojawią się tu same.
record-result = Wynik końcowy
record-matches = Mecze
record-match-count =
    { $count ->
        [one] { $count } mecz
        [few] { $count } mecze
        [many] { $count } meczów
       *[other] { $count } meczu
    }
record-whose = Czyje mecze
record-everyone = Wszystkie
record-name-you = { $name } (ty)
record-name-bot = { $name } (bot)
record-none-yet = Mecz pojawia się tu po zakończeniu.
record-none = Nie rozegrano żadnego.
record-pages = Strony meczów
record-page = { $page } z { $pages }
record-newer = Nowsze
record-older = Starsze
