bomber-title = Bomber
bomber-blurb = Wysadzaj skrzynie i przetrwaj najdłużej. Do 64 osób.
bomber-invitation = Zagraj ze mną w Bombera
bomber-rounds = Rundy do wygranej
bomber-teams = Drużyny
bomber-no-teams = brak
bomber-arena = Arena
bomber-classic = klasyczna
bomber-medium = średnia
bomber-large = duża
bomber-drop = Podłóż bombę
bomber-how-keys = Chodzenie: { $walk }. Bomba: { $drop }. Na telefonie użyj krzyżaka i przycisku z bombą.
bomber-how-bombs = Bomba wybucha na krzyż i odpala inne. Schowaj się za rogiem.
bomber-how-crates = W skrzyniach są dodatkowe bomby, dłuższe płomienie i większa szybkość.
bomber-how-win = Rundę wygrywa ostatnia żywa osoba lub drużyna. Płomienie ranią też swoich.
bomber-how-walls = Po dwóch minutach ściany się zaciskają. Na samym końcu oszczędzają tego, kto najdłużej stoi na swoim polu.
bomber-how-arenas = Arena klasyczna ma 8 miejsc, średnia 16, a duża 64.

bomber-rounds-won = Wygrane rundy
bomber-out = poza grą
bomber-alive = W grze
bomber-alive-of = W grze: { $count } z { $all }
bomber-between-counts = w grze, wygrane rundy:
bomber-powers = Ulepszenia
bomber-your-powers = Twoje ulepszenia
bomber-power-bombs = Bomby
bomber-power-flame = Płomień
bomber-power-speed = Szybkość
bomber-map = Mapa areny
bomber-following = Obserwujesz
bomber-previous = Poprzedni gracz
bomber-next = Następny gracz
bomber-you-are-out = Odpadasz

bomber-round = Runda { $round }
bomber-target =
    { $rounds ->
        [one] Do jednej wygranej rundy
        [few] Do { $rounds } wygranych rund
        [many] Do { $rounds } wygranych rund
       *[other] Do { $rounds } wygranej rundy
    }
bomber-keys = Ruch: { $walk }, bomba: { $drop }
bomber-walls-in = Ściany za { $time }
bomber-walls-now = Ściany idą!
bomber-walls-warning = Ściany się zaciskają
bomber-no-winner = Nikt nie przeżył
bomber-you-win = Wygrywasz rundę
bomber-player-wins = { $name } wygrywa rundę
bomber-your-team-wins = Twoja drużyna wygrywa rundę
bomber-team-wins = { $team } wygrywa rundę
