result-label = Wynik
result-over = Koniec meczu
result-scores = Punkty
result-you = Ty
result-more = i jeszcze { $count }
result-more-shared =
    { $count ->
        [one] i jeszcze { $count } dzielone miejsce
        [few] i jeszcze { $count } dzielone miejsca
        [many] i jeszcze { $count } dzielonych miejsc
       *[other] i jeszcze { $count } dzielonych miejsc
    }
result-tally = Dotychczasowe wygrane:
result-next = Teraz grają: { $names }
result-replay = Obejrzyj powtórkę
result-rematch = Rewanż
result-next-match = Następny mecz
result-lobby = Poczekalnia
