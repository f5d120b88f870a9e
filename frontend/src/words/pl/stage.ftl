how-to-play = Jak grać
how-to-play-close = Jasne

team-blue = Drużyna niebieska
team-orange = Drużyna pomarańczowa
team-yellow = Drużyna żółta
team-plum = Drużyna śliwkowa
team-numbered = Drużyna { $number }
same-name-mark = Inna nazwa tutaj wygląda tak samo

stage-score = Stan meczu
stage-stick = Gałka
stage-one-view = Tu ekran może śledzić tylko jedną osobę. Aby go dzielić, wybierz planszę, która się na nim mieści.

hold-region = Pauza
hold-resuming = Wracamy za { $seconds }
hold-waiting = Czekamy na: { $names }
hold-waiting-anyone = Czekamy na gracza
hold-forfeit = Walkower za { $seconds } s.

turn-yours = Twój ruch
turn-of = Gra { $name }
turn-of-many =
    { $count ->
        [one] Czekamy na { $count } osobę
        [few] Czekamy na { $count } osoby
        [many] Czekamy na { $count } osób
       *[other] Czekamy na { $count } osoby
    }
turn-warning =
    { $seconds ->
        [one] Została { $seconds } sekunda
        [few] Zostały { $seconds } sekundy
        [many] Zostało { $seconds } sekund
       *[other] Zostało { $seconds } sekundy
    }
