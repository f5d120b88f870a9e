couch-full = Na jednym ekranie mogą grać cztery osoby. Reszta może dołączyć z linku.
couch-keyboard-full = Klawiatura mieści dwie osoby. Naciśnij Start na padzie, aby dodać kolejną.
couch-spare-gamepad = Start na wolnym padzie też dodaje gracza.
couch-keyboard = Klawiatura
couch-gamepad = Pad { $number }
couch-asleep = { $device } (naciśnij na nim przycisk)
couch-bar-turns = W grze turowej na ekran przypada jedna osoba, by nikt nie widział cudzej ręki. Reszta pauzuje lub gra na telefonie.
couch-bar-event = W turnieju każdy potrzebuje własnego ekranu lub telefonu, więc pozostali tutaj pauzują.
couch-whose-keys = Kto ma które klawisze
couch-joining = Dołącza…
couch-player = Gracz { $number }
couch-controls-of = Sterowanie gracza { $number }
couch-play = Graj
couch-remove = Usuń
couch-remove-player = Usuń gracza { $number }
couch-remove-question = Usunąć gracza { $number } w trakcie meczu?
couch-remove-cost = Przegra mecz walkowerem i straci miejsce.
couch-name-of = Imię gracza { $number }
couch-new-name = Nowe imię
couch-rename = Zmień
couch-refused = Gracza { $number } nie ma w pokoju: { $why }


handset-full-room = Cały pokój
handset-change-name = Zmień imię
handset-in-play = Trwa mecz: { $game }
handset-settings = Gra, gracze i opcje


tv-title = TV
tv-join = Dołącz
tv-locked = Pokój jest zablokowany dla nowych osób.
tv-scan = Zeskanuj, by grać telefonem, lub otwórz
tv-missing = Do startu brakuje jeszcze: { $count }.
tv-who = Kto tu jest
tv-next = Następni
tv-tables = Stoły
