bar-club-title = { $club } · Sezon { $season }
room-playing = Trwa mecz: { $game }.
room-seated =
    { $count ->
        [one] { $game }: { $count } zajęte miejsce.
        [few] { $game }: { $count } zajęte miejsca.
        [many] { $game }: { $count } zajętych miejsc.
       *[other] { $game }: { $count } zajętych miejsc.
    }
bar-copy = Kopiuj link z zaproszeniem
bar-club = Klub
bar-open-room = Otwarty pokój
bar-room = Pokój
bar-leave = Wyjdź

ping-offline = Offline
ping-waiting = Czekam…
ping-ms = { $ms } ms
ping-hint = Jak przesyłana jest gra i czas drogi do serwera i z powrotem
ping-overlay = Panel diagnostyczny: { $state }
ping-overlay-hint = Panel diagnostyczny (F12)
ping-no-webrtc = Ta przeglądarka ma wyłączone WebRTC. Możesz grać, ale słabe łącze będzie bardziej odczuwalne.
worsened-label = Dodane do twojego łącza
worsened-by = Dodano: { $faults }.
worsened-delay = { $ms } ms opóźnienia
worsened-jitter = { $ms } ms jittera
worsened-loss = { $percent }% strat
worsened-undo = Cofnij

pause-hint = Pauza (P)
pause-button = Pauza
pause-title = Gra wstrzymana
pause-resume = Wznów

panel-menu = Menu
panel-close = Zamknij
panel-as-pad = Użyj tego urządzenia jako pada
lobby-how-to = Jak grać
tab-event = Turniej
tab-people = Osoby
tab-controls = Sterowanie
tab-advanced = Więcej

panel-end-match = Zakończ mecz

update-label = Nowa wersja
update-text = { $site } ma nową wersję.
update-reload = Odśwież

banner-loss-dropped = Utracono połączenie. Łączę ponownie…
banner-loss-restart = Serwer się restartuje. Łączę ponownie…
banner-loss-refused = Serwer prosi o przerwę. Zaraz połączę ponownie…
banner-waiting = Czekam na serwer…

banner-idle = Jesteś tam? Jeśli nikt się nie ruszy, mecz zostanie przerwany w ciągu { $seconds } s.
asked-call = Start?
asked-label = Prośba o start
asked-text = { $name } prosi o start i zostanie gospodarzem, jeśli przez 2 minuty nic nie zrobisz.
asked-answer = Jestem

chat-waiting =
    { $count ->
        [one] { $count } wiadomość czeka na wysłanie.
        [few] { $count } wiadomości czekają na wysłanie.
        [many] { $count } wiadomości czeka na wysłanie.
       *[other] { $count } wiadomości czeka na wysłanie.
    }
chat-too-long =
    { $count ->
        [one] O { $count } znak za dużo.
        [few] O { $count } znaki za dużo.
        [many] O { $count } znaków za dużo.
       *[other] O { $count } znaków za dużo.
    }
chat-field = Wiadomość na czacie
chat-placeholder = Czat
chat-send = Wyślij
chat-react = Zareaguj

chat-reactions = Reakcje
chat-reaction-hint = { $label } ({ $key } w trakcie gry)

chat-log = Wiadomości
chat-empty = Nikt jeszcze nic nie napisał.
chat-host = Gospodarz
chat-unread =
    { $count ->
        [one] { $count } nowa wiadomość
        [few] { $count } nowe wiadomości
        [many] { $count } nowych wiadomości
       *[other] { $count } nowych wiadomości
    }

rename-label = Imię
rename-save = Zapisz
rename-keep = Zostaw
