format-name-single = Jeden stół
format-name-arena = Arena
format-name-round_robin = Każdy z każdym
format-name-knockout = Puchar
format-choice = Format
format-gist-arena = Kto jest wolny, gra znowu, aż skończy się czas.
format-gist-round_robin = Każdy gra raz z każdym.
format-gist-knockout = Lepsza połowa każdego stołu przechodzi dalej, aż do finału.
format-teams-arena = Kto jest wolny, gra znowu, aż skończy się czas. Drużyny zmieniają się co mecz.
format-teams-round_robin = Drużyny się nie zmieniają, a każda gra raz z każdą.
format-teams-knockout = Drużyny się nie zmieniają, a lepsza połowa każdego stołu przechodzi dalej.
format-needs-two = „Każdy z każdym” wymaga meczów dwóch stron.
format-settings = Ustawienia formatu
format-set-minutes = Minuty
format-set-table_size = Miejsca przy stole
format-set-break_seconds = Przerwa
format-seconds = { $seconds } s
format-last-results =
    { $format ->
        [arena] Wyniki ostatniej areny
        [knockout] Wyniki ostatniego pucharu
       *[round_robin] Wyniki ostatniego turnieju
    }

estimate-minutes =
    { $count ->
        [one] Około { $count } minuty
        [few] Około { $count } minut
        [many] Około { $count } minut
       *[other] Około { $count } minuty
    }
estimate-hours =
    { $count ->
        [one] Około { $count } godziny
        [few] Około { $count } godzin
        [many] Około { $count } godzin
       *[other] Około { $count } godziny
    }
estimate-entrants = przy { $count } uczestnikach
estimate-teams = przy { $count } drużynach
estimate-arena =
    { $count ->
        [one] { $length } { $who }, mniej więcej po { $count } meczu.
        [few] { $length } { $who }, mniej więcej po { $count } mecze.
        [many] { $length } { $who }, mniej więcej po { $count } meczów.
       *[other] { $length } { $who }, mniej więcej po { $count } meczu.
    }
estimate-round-robin =
    { $count ->
        [one] { $length } { $who }: po { $count } meczu.
        [few] { $length } { $who }: po { $count } mecze.
        [many] { $length } { $who }: po { $count } meczów.
       *[other] { $length } { $who }: po { $count } meczu.
    }
estimate-knockout =
    { $count ->
        [one] { $length } { $who }: { $count } runda.
        [few] { $length } { $who }: { $count } rundy.
        [many] { $length } { $who }: { $count } rund.
       *[other] { $length } { $who }: { $count } rundy.
    }

cost-your-team = Twoje miejsce zajmie bot, a drużyna gra dalej, dopóki może w niej grać choć jeden człowiek.
cost-their-team = Miejsce tej osoby zajmie bot, a drużyna gra dalej, dopóki może w niej grać choć jeden człowiek.
cost-sit-out =
    { $format ->
        [arena] Zachowujesz punkty i nie dostajesz rywali, dopóki nie wrócisz.
        [knockout] Gdy przyjdzie pora na twój mecz, masz { $seconds } s na powrót, inaczej odpadasz.
       *[round_robin] Gdy rywal będzie czekać już tylko na ciebie, masz { $seconds } s na powrót, inaczej dostanie walkower.
    }
cost-leave =
    { $format ->
        [arena] Twoje punkty zostają, ale nie dostaniesz już rywali.
        [knockout] Nikt na ciebie nie czeka, więc odpadasz z pucharu.
       *[round_robin] Twoje wyniki zostają. Nikt na ciebie nie czeka, więc pozostali rywale dostają walkower.
    }
cost-remove =
    { $format ->
        [arena] Punkty tej osoby zostają.
        [knockout] Ta osoba odpada z pucharu.
       *[round_robin] Wyniki tej osoby zostają, a jej pozostali rywale dostają walkower.
    }
cost-remove-rival =
    { $format ->
        [knockout] Ta osoba odpada z pucharu, a ty też, jeśli masz z nią grać.
       *[round_robin] Wyniki tej osoby zostają, a jej pozostali rywale, poza tobą, dostają walkower.
    }
cost-abandon =
    { $format ->
        [arena] Nie liczy się nikomu.
        [knockout] Nikt go nie wygrywa i zostanie powtórzony. Po czwartym meczu przy stole decyduje kolejność z losowania.
       *[round_robin] Nie liczy się nikomu i nie zostanie powtórzony.
    }
cost-resign =
    { $format ->
        [knockout] Przegrywasz ten mecz i odpadasz z pucharu.
       *[other] Przegrywasz ten mecz, ale zostajesz w turnieju.
    }
