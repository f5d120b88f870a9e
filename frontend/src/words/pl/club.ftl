club-loading = Wczytywanie…
club-not-stored = Serwer nie zapisał jeszcze ostatniej zmiany.
club-saved = Zapisano.

club-about = Klub to pokój, który zostaje: zachowuje ten link, członków i ich tabele, a należy do ciebie.
club-unlisted = Zniknie z listy otwartych pokoi.
club-title-field = Nazwa
club-title-example = Liga piątkowa
club-make-submit = Załóż ten klub
club-made = Ten pokój jest teraz klubem. Jego tabela jest na górze poczekalni.
club-rename = Zmień
club-deletion = Usuwanie
club-delete = Usuń klub
club-delete-ask = Usunąć klub { $title }?
club-delete-text = Wszyscy zostaną wyproszeni, link przestanie działać, a tabele wszystkich sezonów znikną. Tego nie da się cofnąć.
club-delete-yes = Usuń na zawsze
season-label = Sezon
season-about = Nowy sezon ma nowe tabele.
season-after-event = Może się zacząć po tym turnieju.
season-after-match = Może się zacząć po tym meczu.
season-new = Nowy sezon
season-start-ask = Zacząć sezon { $season }?
season-start-text = Każdy ranking zaczyna się od 0, w każdej grze. Sezon { $season } można będzie przeglądać, ale nie wznowić.
season-start = Zacznij sezon { $season }
season-begun = Zaczął się sezon { $season }.
webhook-label = Webhook
webhook-title = Wysyłaj wyniki na czat
webhook-on = Wyniki są wysyłane jako wiadomości { $format }.
webhook-off = Wklej adres webhooka, a każdy wynik zostanie tam wysłany.
webhook-secret = Adres widzą tylko właściciele.
webhook-url = Adres webhooka
webhook-format = Format webhooka
webhook-save = Zapisz
webhook-stop = Przestań wysyłać
webhook-stopped = Wyniki nie są już wysyłane.

roll-title = Członkowie
roll-about = Każdy, kto tu był, jest członkiem. Właściciele prowadzą klub i nie można ich usunąć ani zablokować.
roll-one-owner = Zawsze jest co najmniej jeden.
roll-is-owner = właściciel
roll-is-barred = blokada
roll-here = w pokoju
roll-not-here = poza pokojem
roll-action = { $action }: { $name }
roll-promote = Mianuj właścicielem
roll-promote-ask = { $name }: mianować właścicielem?
roll-promote-text = Ta osoba będzie mogła wszystko to, co ty, także odwołać ciebie i usunąć klub.
roll-demote = Odwołaj
roll-step-down = Ustąp
roll-step-down-ask = Ustąpić z roli właściciela?
roll-step-down-text = Zostajesz w klubie. Tylko inny właściciel może ci przywrócić tę rolę.
roll-bar = Zablokuj
roll-bar-ask = { $name }: zablokować?
roll-bar-text = Ta osoba nie wejdzie ani nie zobaczy tabel, dopóki właściciel jej nie odblokuje.
roll-readmit = Odblokuj

past-title = Minione turnieje
past-none = Brak minionych turniejów
past-about = Każdy turniej pojawia się tu po zakończeniu.
past-won-by = { $date } · zwycięstwo: { $names }

rated-table = Tabela klubu
rated-player = Gracz
rated-rating = Ranking
rated-form = Forma
rated-provisional = tymczasowy
rated-provisional-tip = Tymczasowy
rated-key = { $mark } oznacza ranking tymczasowy, z mniej niż 5 meczów. Ranking zaczyna się od 0 i zmienia się najbardziej po niespodziance. Forma to 5 ostatnich wyników, najnowszy na końcu. Wybierz gracza, aby zobaczyć jego sezon.
rated-none = { $game }: brak meczów rankingowych w sezonie { $season }
rated-about = Każdy mecz między ludźmi w tym klubie liczy się do rankingu, także w turniejach. Mecze z botem i przerwane się nie liczą.
rated-see = Zobacz: { $game }
rated-changes = Zmiany rankingu
rated-back = Wstecz
rated-at = Ranking { $rating }
rated-at-provisional = Ranking { $rating }, tymczasowy
rated-head-to-head = Bilans pojedynków
rated-against = Rywal
rated-stranger = Ktoś inny
rated-curve =
    { $count ->
        [one] Od { $start } do { $end } w { $count } meczu.
        [few] Od { $start } do { $end } w { $count } meczach. Najwyżej { $highest }, najniżej { $lowest }.
        [many] Od { $start } do { $end } w { $count } meczach. Najwyżej { $highest }, najniżej { $lowest }.
       *[other] Od { $start } do { $end } w { $count } meczach. Najwyżej { $highest }, najniżej { $lowest }.
    }
