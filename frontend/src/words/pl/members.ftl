members-players = Gracze
members-queue = Kolejka
members-watching = Widzowie
members-entrants = Uczestnicy
members-not-entering = Nie biorą udziału
seats-fill = Dopełnij botami

seats-free =
    { $count ->
        [one] Wolne miejsce
        [few] { $count } wolne miejsca
        [many] { $count } wolnych miejsc
       *[other] { $count } wolnych miejsc
    }
members-entrant-count =
    { $count ->
        [one] { $count } uczestnik
        [few] { $count } uczestników
        [many] { $count } uczestników
       *[other] { $count } uczestników
    }
bots-add = Dodaj bota
bots-add-level =
    { $level ->
        [easy] Dodaj bota: łatwy
        [hard] Dodaj bota: trudny
       *[normal] Dodaj bota: średni
    }

member-here = na tym ekranie
member-host = gospodarz
member-owner = właściciel
member-sitting-out = pauzuje
member-muted = wyciszono
member-bot =
    { $level ->
        [easy] łatwy bot
        [hard] trudny bot
       *[normal] średni bot
    }
member-wins =
    { $count ->
        [one] { $count } wygrana
        [few] { $count } wygrane
        [many] { $count } wygranych
       *[other] { $count } wygranych
    }
member-rename = Zmień imię
member-resign = Poddaj się
member-do-mute = Wycisz
member-label-mute = Wycisz: { $name }
member-do-unmute = Odcisz
member-label-unmute = Odcisz: { $name }
member-do-give-seat = Oddaj miejsce
member-label-give-seat = Oddaj miejsce: { $name }
member-do-make-host = Zrób gospodarzem
member-label-make-host = Zrób gospodarzem: { $name }
member-do-remove = Usuń
member-label-remove = Usuń: { $name }
bots-total =
    { $count ->
        [one] { $count } bot
        [few] { $count } boty
        [many] { $count } botów
       *[other] { $count } botów
    }
bots-count-easy =
    { $count ->
        [one] { $count } łatwy
        [few] { $count } łatwe
        [many] { $count } łatwych
       *[other] { $count } łatwych
    }
bots-count-normal =
    { $count ->
        [one] { $count } średni
        [few] { $count } średnie
        [many] { $count } średnich
       *[other] { $count } średnich
    }
bots-count-hard =
    { $count ->
        [one] { $count } trudny
        [few] { $count } trudne
        [many] { $count } trudnych
       *[other] { $count } trudnych
    }
bots-remove-one = Usuń jednego
bots-remove-all = Usuń wszystkie

removed-title = Usunięci
removed-owner-only = Tylko właściciel może ich znów wpuścić.
removed-do-show = Pokaż czat
removed-label-show = Pokaż czat: { $name }
removed-do-hide = Ukryj czat
removed-label-hide = Ukryj czat: { $name }
removed-readmit = Wpuść znów
removed-readmit-label = Wpuść znów: { $name }

place-sit = Usiądź
place-stand = Wstań
place-join-queue = Stań w kolejce
place-leave-queue = Opuść kolejkę
place-enter = Weź udział
place-sit-out = Pauzuj
place-label = Twoje miejsce
place-watching = Oglądasz
