common-cancel = Anuluj
common-try-again = Spróbuj ponownie
common-go-home = Strona główna
common-back-to-games = Wróć do gier
common-sign-in = Zaloguj się
common-qr = Kod QR linku
common-you = ty

announcement-label = Ogłoszenie
announcement-from = Od administratora:
announcement-dismiss = Zamknij

level-easy = łatwy
level-normal = średni
level-hard = trudny

usual-option-turn_seconds = Czas na ruch
usual-option-snapshot_rate = Migawki na sekundę

standing-as-resigned = poddanie
standing-as-left = wyjście
standing-as-removed = usunięcie
standing-as-absent = nieobecność
standing-as-stand_in = zastępuje bot
standing-as-bot = bot
standing-as-program = program
standing-as-away = poza siecią
standing-as-gone = nie ma
in-queue-at = { $place ->
    [1] na początku kolejki
   *[other] numer { $place } w kolejce
}

own-exit-resigned = po twoim poddaniu się
own-exit-left = po twoim wyjściu z meczu
own-exit-removed = usunięto cię z meczu
own-exit-absent = nie było cię zbyt długo

news-joined = { $name } dołącza
news-left = { $name } wychodzi
news-gone = { $name } jest poza siecią od minuty
news-removed = Usunięto: { $name }
news-host = { $name } jest teraz gospodarzem
news-asked = { $name } prosi gospodarza o start

emote-nice = Nieźle
emote-laugh = Ha, ha
emote-wow = Wow
emote-cry = O nie
emote-growl = Wrr
emote-good-game = GG, dobra gra

notice-not-connected = Brak połączenia. Spróbuj za chwilę.
notice-unreachable = Nie można połączyć się z serwerem.
notice-lines-waiting = Twoje poprzednie wiadomości wciąż czekają. Spróbuj za chwilę.
notice-asked-host = Prosisz gospodarza o start. Jeśli nic nie zrobi przez dwie minuty, przejmiesz pokój.
notice-clock-moved = Twój czas minął, więc ruch wykonał zegar.
notice-no-rules = Ten serwer zbudowano bez WebAssembly gry { $game }. Powód jest w jego logu.
