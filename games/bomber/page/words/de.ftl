bomber-title = Bomber
bomber-blurb = Spreng dich durch die Kisten und überlebe alle anderen. Für bis zu 64.
bomber-invitation = Spiel mit mir Bomber
bomber-rounds = Runden zum Sieg
bomber-teams = Teams
bomber-no-teams = keine
bomber-arena = Arena
bomber-classic = klassisch
bomber-medium = mittel
bomber-large = groß
bomber-drop = Bombe legen
bomber-how-keys = Lauf mit { $walk } und leg mit { $drop } eine Bombe. Am Handy nimmst du das Steuerkreuz und den Bombenknopf.
bomber-how-bombs = Eine Bombe explodiert kreuzförmig und zündet andere. Versteck dich hinter einer Ecke.
bomber-how-crates = In Kisten stecken mehr Bomben, längere Flammen und mehr Tempo.
bomber-how-win = Wer zuletzt lebt, allein oder als Team, gewinnt die Runde. Flammen treffen auch das eigene Team.
bomber-how-walls = Nach zwei Minuten rücken die Wände vor. Ganz am Ende verschonen sie, wer am längsten auf seinem Feld steht.
bomber-how-arenas = Die klassische Arena hat 8 Plätze, die mittlere 16 und die große 64.

bomber-rounds-won = Gewonnene Runden
bomber-out = raus
bomber-alive = Am Leben
bomber-alive-of = { $count } von { $all } am Leben
bomber-between-counts = am Leben, gewonnene Runden:
bomber-powers = Extras
bomber-your-powers = Deine Extras
bomber-power-bombs = Bomben
bomber-power-flame = Flamme
bomber-power-speed = Tempo
bomber-map = Karte der Arena
bomber-following = Du folgst
bomber-previous = Vorige Person
bomber-next = Nächste Person
bomber-you-are-out = Du bist raus

bomber-round = Runde { $round }
bomber-target =
    { $rounds ->
        [one] Eine Runde zum Sieg
       *[other] { $rounds } Runden zum Sieg
    }
bomber-keys = Laufen: { $walk }, Bombe: { $drop }
bomber-walls-in = Wände in { $time }
bomber-walls-now = Wände kommen!
bomber-walls-warning = Die Wände rücken vor
bomber-no-winner = Niemand hat überlebt
bomber-you-win = Du gewinnst die Runde
bomber-player-wins = { $name } gewinnt die Runde
bomber-your-team-wins = Dein Team gewinnt die Runde
bomber-team-wins = { $team } gewinnt die Runde
