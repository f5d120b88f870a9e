tab-match = Mecz
lobby-start = Start

lobby-game = Gra

lobby-options = Opcje

lobby-no-clock = Bez zegara
lobby-seconds = { $seconds } s

start-waiting = Czekamy, aż { $name } zacznie.
start-waiting-host = Czekamy, aż gospodarz zacznie.
start-event =
    { $format ->
        [arena] Zacznij arenę
        [round_robin] Zacznij „każdy z każdym”
       *[knockout] Zacznij puchar
    }
start-needs-player =
    { $count ->
        [one] Brakuje { $count } gracza.
        [few] Brakuje { $count } graczy.
        [many] Brakuje { $count } graczy.
       *[other] Brakuje { $count } graczy.
    }
start-needs-entrant =
    { $count ->
        [one] Brakuje { $count } uczestnika.
        [few] Brakuje { $count } uczestników.
        [many] Brakuje { $count } uczestników.
       *[other] Brakuje { $count } uczestników.
    }
start-needs-team =
    { $count ->
        [one] Brakuje { $count } drużyny.
        [few] Brakuje { $count } drużyn.
        [many] Brakuje { $count } drużyn.
       *[other] Brakuje { $count } drużyn.
    }
start-one-sided = Brakuje gracza w innej drużynie.
start-ask = Poproś o start

lobby-couch = Na tym ekranie
lobby-couch-add = Dodaj gracza na tym ekranie

invite-title = Zaproś znajomych
invite-link = Link z zaproszeniem
invite-copy = Kopiuj link
invite-lan = Ten link działa w twojej sieci.
invite-share = Udostępnij
invite-qr = Kod QR
invite-button = Zaproś
invite-copied = Skopiowano link z zaproszeniem.
invite-send = Wyślij ten link: { $link }
invite-message = Zagraj ze mną na { $site }: { $game }

lock-on = Zablokuj pokój
lock-off = Odblokuj pokój
lock-note = Zablokowany: nikt nowy nie wejdzie.

listing-on = Pokaż na liście
listing-off = Zdejmij z listy
listing-offer = Wtedy każdy dołączy ze strony głównej.
listing-locked = Pokój otwarty, ale zablokowany, więc nie ma go na liście.
listing-note = Otwarty pokój: jest na stronie głównej i każdy może dołączyć.

screens-tv = Pokaż na telewizorze
screens-pad = Użyj telefonu jako pada
screens-watching =
    { $count ->
        [one] Ogląda { $count } ekran.
        [few] Oglądają { $count } ekrany.
        [many] Ogląda { $count } ekranów.
       *[other] Ogląda { $count } ekranów.
    }
screens-remove =
    { $count ->
        [1] Usuń ekran
       *[other] Usuń ekrany
    }

scan-to-join = Zeskanuj, by dołączyć do pokoju { $room }
scan-for-tv = Otwórz ten adres na telewizorze
scan-for-pad = Zeskanuj, by użyć telefonu jako pada
scan-new-tab = Otwórz tutaj, w nowej karcie
scan-this-device = Użyj tego urządzenia
scan-done = Gotowe

lobby-season = Sezon { $season }
lobby-club-standings = Tabela klubu
lobby-club-settings = Ustawienia klubu
lobby-make-club = Załóż klub
lobby-make-club-note = Zachowaj ten link i tabelę na następny raz.

tab-standings = Tabela
tab-events = Turnieje
tab-members = Skład
tab-settings = Ustawienia

meet-looking = Szukam kogoś…
meet-host-away = Gospodarza ({ $name }) nie ma. W ciągu minuty zastąpi go ktoś inny.
meet-here = { $name } już jest.
meet-countdown = Start za { $seconds }…
meet-soon = Start za kilka sekund.
meet-challenged = { $name } chce zagrać.
meet-next = Zaraz twoja kolej.
meet-busy = { $name } gra z botem.
meet-found = Masz mecz.
meet-when-ready = Zacznie się, gdy { $name } da znak.
meet-play-bot = Na razie zagraj z botem
meet-not-yet = Jeszcze nie
meet-switch = Zakończ i zagraj

meet-call = Ktoś już jest
