outside-connecting = Łączenie…
outside-unreachable = Brak połączenia z serwerem
outside-keeps-trying = Może być wyłączony, pełny albo się restartuje. Strona próbuje dalej i ruszy sama.
outside-failed = To się nie udało
outside-play-here = Graj tutaj


shut-out-unknown_room = Nie ma takiego pokoju
shut-out-unknown_game = Nie ma takiej gry
shut-out-room_full = Ten pokój jest pełny
shut-out-room_locked = Ten pokój jest zablokowany
shut-out-replaced = Grasz w innej karcie
shut-out-removed = Usunięto cię z pokoju
shut-out-room_closed = Ten pokój został zamknięty
shut-out-server_full = Serwer jest zajęty
shut-out-too_many = Twoja sieć osiągnęła limit
shut-out-rate_limited = Za dużo prób naraz
shut-out-banned = Masz zakaz wstępu na ten serwer
shut-out-club_deleted = Ten klub został usunięty
shut-out-quick_play_off = Szybka gra jest wyłączona
shut-out-sign_in_to_create = Zaloguj się, aby zacząć grę


shut-advice-unknown_room = Kod może mieć literówkę albo pokój zamknięto. Poproś o nowy link lub załóż własny pokój.
shut-advice-room_locked = Poproś gospodarza o odblokowanie i spróbuj ponownie.
shut-advice-replaced = Twoje miejsce w pokoju przeszło tam albo na połączone urządzenie.
shut-advice-removed = Wrócisz, gdy gospodarz cię wpuści. W klubie może to zrobić tylko właściciel.
shut-advice-club_deleted = Jego link już nie działa, a tabela zniknęła.
