outcome-abandoned = Mecz przerwany
outcome-draw = Remis
outcome-nobody = Nikt nie wygrywa
outcome-own-team = Twoja drużyna wygrywa!
outcome-team = { $team } wygrywa
outcome-own = Wygrywasz!
outcome-own-shared = Dzielisz zwycięstwo!
outcome-winners = { $count ->
    [1] Wygrywa { $names }
   *[other] Wygrywają { $names }
}
outcome-others = { $count ->
    [one] { $count } inna osoba
    [few] { $count } inne osoby
    [many] { $count } innych osób
   *[other] { $count } innych osób
}


outcome-exit-resigned = { $count ->
    [1] { $names } poddaje się
   *[other] { $names } poddają się
}
outcome-exit-left = { $count ->
    [1] { $names } wychodzi
   *[other] { $names } wychodzą
}
outcome-exit-removed = Usunięto: { $names }
outcome-exit-absent = Nieobecność: { $names }
outcome-forfeited = { $names } przegrywa walkowerem
outcome-by-resignation = Przez poddanie
outcome-by-forfeit = Walkowerem
outcome-stopped = Przerwany przed końcem, bez zwycięzcy
outcome-withheld = Wygrywa tylko ten, kto zostaje, gra co najmniej połowę i nikogo nie usuwa


played-last = { $name }: { $percent }% gry
played-earlier = wcześniej { $name }: { $percent }%
played-stand-in = zastępca lub zegar: { $percent }%


verdict-won = Wygrana
verdict-lost = Porażka
verdict-drawn = Remis
verdict-abandoned = Przerwany
verdict-team-won = Wygrana drużyny
verdict-no-winner = Bez zwycięzcy
