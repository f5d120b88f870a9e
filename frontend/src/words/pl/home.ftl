home-welcome = Wyślij link i graj. Bez konta i bez instalowania.
home-signed-in = Zalogowano jako { $name }.
home-guests-create = Graj jako gość albo na swoim koncie.
home-guests-join = Goście dołączają z linku lub kodu. Aby zacząć grę:
home-play-bot = Graj z botem
home-make-room = Załóż pokój
home-quick = Szybka gra
home-quick-awaited = ktoś czeka
home-quick-stranger = z kimś nowym
home-bot-level = Poziom bota
home-have-code = Masz kod pokoju?
home-code = Kod
home-join = Dołącz
home-bad-code = Wpisz link do pokoju albo jego kod z sześciu liter i cyfr.
home-other-device = Użyj innego urządzenia
home-lab = Laboratorium: jak gry sieciowe ukrywają opóźnienia (po angielsku)

home-clubs = Twoje kluby
home-all-clubs = Pokaż wszystkie ({ $count })

way-back-label = Twój pokój
way-back-playing = Twoja ostatnia gra: { $game }.
way-back-waiting = Twój ostatni pokój: { $game }.
way-back-go = Wróć do pokoju { $room }

listing-title = Otwarte pokoje
listing-all = Pokaż wszystkie
listing-gone = Już zamknięty
listing-people = { $count ->
    [one] { $count } osoba
    [few] { $count } osoby
    [many] { $count } osób
   *[other] { $count } osób
}
listing-seats = { $count ->
    [0] pełny
    [one] { $count } wolne miejsce
    [few] { $count } wolne miejsca
    [many] { $count } wolnych miejsc
   *[other] { $count } wolnych miejsc
}
listing-watch = Oglądaj
listing-watch-room = Oglądaj: { $game } w pokoju { $room }
listing-join-room = Dołącz: { $game } w pokoju { $room }

recent-title = Twoje ostatnie mecze
recent-against = { $game } kontra { $rivals }
recent-others = { $count ->
    [one] { $count } inna osoba
    [few] { $count } inne osoby
    [many] { $count } innych osób
   *[other] { $count } innych osób
}
recent-other-teams = { $count ->
    [one] { $count } inna drużyna
    [few] { $count } inne drużyny
    [many] { $count } innych drużyn
   *[other] { $count } innych drużyn
}
recent-on-team = { $team }
recent-own-share = twój udział: { $percent }%
recent-rival-resigned = rywal się poddał
recent-rival-left = rywal wyszedł
recent-rival-removed = rywal usunięty
recent-rival-absent = rywal nieobecny
recent-passed-on = Miejsce oddane
recent-replay = Powtórka
