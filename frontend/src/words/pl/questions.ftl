ask-leave-match = Wyjść w trakcie meczu?
ask-leave-event = Wyjść w trakcie turnieju?
ask-leave-last = Wyjść i zamknąć pokój?
ask-leave-forfeit = Oddajesz mecz walkowerem i zwalniasz miejsce.
ask-leave-ends-event = Turniej kończy się z obecnymi wynikami.
ask-leave-closes = Nikogo więcej tu nie ma, więc pokój się zamknie, a link przestanie działać.

ask-resign = Poddać się?
ask-resign-team = Twoja drużyna gra dalej z botem zamiast ciebie, a wygrana nie będzie twoja.
ask-resign-cost = Przegrywasz ten mecz i zostajesz w pokoju.
ask-end-table = Zakończyć ten mecz?
ask-end = Zakończyć mecz dla wszystkich?
ask-end-cost = Nikt nie wygra i nie da się go wznowić.
ask-end-own = Zakończenie własnego meczu to poddanie go.
ask-host = Czy { $name } ma zostać gospodarzem?
ask-host-cost = Ta osoba będzie zamiast ciebie wybierać gry i zaczynać mecze.
ask-seat = { $name }: kto zajmie to miejsce?
ask-seat-cost = Ta osoba zagra dalej od tego samego momentu.
ask-remove = { $name }: usunąć?

ask-remove-room = Ta osoba nie wróci, dopóki jej nie wpuścisz.
ask-remove-club = Ta osoba nie wróci do klubu, dopóki nie wpuści jej właściciel.
ask-remove-decides = Mecz się kończy. Wygrywa ten, kto został, chyba że przegrywa: wtedy nikt.
ask-remove-ends = Mecz się kończy i nikt nie wygrywa.
ask-remove-bot = Na tym miejscu gra dalej bot, który nie może wygrać.
ask-remove-no-win = Rezygnujesz z wygranej w tym meczu.
