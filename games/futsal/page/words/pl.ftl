futsal-title = Futsal
futsal-blurb = Podawaj, strzelaj i graj od bandy. Od 1 do 6 osób w drużynie.
futsal-invitation = Zagraj ze mną w futsal
futsal-team-size = Graczy w drużynie
futsal-goals = Gole do wygranej
futsal-minutes = Minuty
futsal-kick = Kopnij
futsal-how-keys = Bieg: { $run }. Kopnięcie: { $kick }. Na telefonie użyj gałki i przycisku z piłką.
futsal-how-ball = Piłka leci prosto od ciebie, więc ustaw się za nią. Przytrzymaj kopnięcie, by strzelić, gdy tylko będzie w zasięgu.
futsal-how-walls = Bandy zatrzymują piłkę, ale nie ciebie.
futsal-how-level = Jeśli po czasie jest remis, wygrywa następny gol.

futsal-score = Stan meczu
futsal-you = ty
futsal-golden = Złoty gol
futsal-golden-news = Złoty gol: następny wygrywa
futsal-target =
    { $goals ->
        [one] Do pierwszego gola
        [few] Do { $goals } goli
        [many] Do { $goals } goli
       *[other] Do { $goals } gola
    }
futsal-shoot-left = Atakujesz w lewo
futsal-shoot-right = Atakujesz w prawo
futsal-keys = Bieg: { $run }, kopnięcie: { $kick }
futsal-your-kick-off = Wy zaczynacie
futsal-kick-off = Zaczyna { $team }
futsal-goal = Gol!
futsal-scorer = { $name } strzela gola
futsal-own-goal = Samobój: { $name }
futsal-replay = Powtórka
