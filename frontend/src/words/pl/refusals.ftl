refusal-frame_too_large = To za długie, by to wysłać.
refusal-message_failed = Serwer nie poradził sobie z tą wiadomością.
refusal-request_failed = Serwer nie poradził sobie z tym żądaniem.

refusal-name_too_long = Imię może mieć do { $most } znaków.
refusal-blank_name = Imię nie może być puste.
refusal-bad_chat = Wiadomość ma od 1 do { $most } znaków.
refusal-name_is_fixed = Twoje imię pochodzi z logowania i nie można go tu zmienić.
refusal-sign_in_to_create = Pokój mogą tu założyć tylko zalogowani. Z linku może dołączyć każdy.
refusal-banned = Masz zakaz wstępu na ten serwer.

refusal-unknown_room = Nie ma pokoju o tym kodzie. Mógł zostać zamknięty.
refusal-room_full = Limit osób w tym pokoju to { $most }.
refusal-room_locked = Gospodarz zablokował ten pokój.
refusal-too_many_screens = Limit ekranów w tym pokoju to { $most }.
refusal-everyone_left = Wszyscy opuścili ten pokój.
refusal-not_in_room = Najpierw dołącz do pokoju.
refusal-replaced = Masz ten pokój otwarty gdzie indziej.
refusal-removed_by_host = Gospodarz cię usunął.
refusal-still_removed = Usunięto cię z tego pokoju. Wrócisz, gdy gospodarz cię wpuści.
refusal-removed_by_admin = Administrator usunął cię z pokoju.
refusal-closed_by_admin = Administrator zamknął ten pokój.
refusal-closed_by_fault = Błąd serwera zamknął ten pokój. Możesz założyć nowy.

refusal-not_host = To może zrobić tylko gospodarz.
refusal-unknown_game = Wszystkie gry są na stronie głównej.
refusal-unknown_option = Ta gra nie ma takiej opcji.
refusal-option_out_of_range = Ta opcja nie może mieć takiej wartości.
refusal-unknown_member = Tej osoby nie ma w pokoju.
refusal-host_not_here = Gospodarzem może zostać tylko obecna osoba.
refusal-no_free_seat = Wszystkie miejsca są zajęte.
refusal-not_enough_players = Ta gra wymaga { $needed } graczy. Zaproś kogoś lub dodaj bota.
refusal-no_teams = Przy tej grze, jej opcjach i tym formacie nie ma drużyn.
refusal-unknown_team = Nie ma takiej drużyny.
refusal-team_full = Limit graczy w drużynie to { $most }. Ktoś musi z niej wyjść albo gospodarz może kogoś przenieść.
refusal-not_seated = Do drużyny może trafić tylko ktoś, kto ma miejsce.
refusal-one_team = Wszyscy są w jednej drużynie. Niech ktoś zmieni stronę albo dodaj bota.
refusal-cannot_give_seat = Miejsce może przejść tylko z nieobecnego gracza na obecnego widza.
refusal-taker_has_left = Ta osoba opuściła ten mecz.

refusal-bad_table_size = Przy tej grze i jej opcjach stół nie może mieć tej wielkości.
refusal-round_robin_is_for_two = Każdy z każdym gra się przy stołach dla dwojga. Dla większych wybierz arenę lub puchar.
refusal-round_robin_is_for_two_teams = Każdy z każdym gra się po dwie drużyny przy stole. Dla większej liczby wybierz arenę lub puchar.
refusal-event_needs_opponents = To gra dla jednej osoby, więc nie ma w niej turniejów.
refusal-not_enough_entrants = Ten turniej wymaga { $needed } obecnych i chętnych uczestników. Zaproś kogoś lub dodaj bota.
refusal-not_enough_teams = Ten turniej wymaga { $needed } drużyn. Zaproś kogoś, dodaj bota lub zmień drużyny.
refusal-too_many_entrants = Turniej może mieć do { $most } uczestników. Usuń bota albo niech ktoś ogląda.
refusal-event_running = Poczekaj do końca turnieju. Gospodarz może go zakończyć.
refusal-no_event = Nie trwa żaden turniej.
refusal-unknown_table = Przy tym stole nie trwa żaden mecz.
refusal-at_own_table = Inny stół obejrzysz po swoim meczu.
refusal-quick_play_off = Ten serwer nie ma szybkiej gry ani otwartych pokoi. Wyślij znajomym link.
refusal-mid_upgrade = Trwa aktualizacja serwera. Spróbuj za kilka minut.

refusal-bad_title = Nazwa klubu ma od 1 do { $most } znaków.
refusal-not_owner = To może zrobić tylko właściciel klubu.
refusal-not_in_club = Ta osoba nie należy do tego klubu.
refusal-bad_owner_count = Klub ma od 1 do { $most } właścicieli.
refusal-cannot_remove_owner = Właściciela nie można usunąć. Inny właściciel może najpierw zrobić z niego zwykłego członka.
refusal-club_cannot_be_open = Klub nie może być otwarty, bo ujawniłoby to jego kod.
refusal-club_deleted = Ten klub został usunięty.
refusal-no_webhooks = Ten serwer nie wysyła webhooków klubów. Operator może je włączyć opcją --webhook-allow.
refusal-webhook_not_allowed = Adres webhooka musi zaczynać się od { $prefixes }.
refusal-members_token_needed = To widzą tylko członkowie klubu.
refusal-signed_in_already = Masz aktywne logowanie, więc to urządzenie nie może być innym graczem. Zaloguj się też na drugim.
refusal-unknown_link_code = Ten kod jest błędny, zużyty lub ma ponad dziesięć minut. Weź nowy na drugim urządzeniu.

refusal-match_running = Poczekaj do końca meczu.
refusal-no_match = Nie trwa żaden mecz.
refusal-not_playing = Ten mecz tylko oglądasz.
refusal-cannot_pause = Pauza jest tylko w grze solo z botami i poza turniejem.
refusal-illegal_action = Ten ruch jest teraz niedozwolony.
refusal-bad_text = To musi być wiersz od 1 do { $most } znaków.
refusal-bad_number = To musi być liczba całkowita od { $min } do { $max }.
refusal-too_much_text = Ten mecz nie pomieści więcej tekstu. Wybierz gotowy ruch.
refusal-stale_turn = Ten ruch dotyczył innej tury.
refusal-repeated_action = Ten ruch jest już wykonany.
refusal-not_your_turn = To nie twoja kolej.

refusal-server_full = Serwer jest pełny. Spróbuj wkrótce.
refusal-too_busy_for_room = Serwer jest zbyt zajęty na kolejny pokój. Spróbuj za minutę.
refusal-too_busy_for_match = Serwer jest zbyt zajęty na kolejny mecz. Spróbuj za minutę.
refusal-not_ready = Serwer nie jest gotowy. Spróbuj ponownie.
refusal-stopping = Serwer się wyłącza.
refusal-room_moving = Pokój jest teraz niedostępny. Spróbuj za chwilę.
refusal-pod_silent = Inny serwer nie odpowiedział. Spróbuj za chwilę.
refusal-database_silent = Baza danych nie odpowiedziała. Zobacz log serwera.

refusal-at_capacity = Serwer jest pełny ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_connections = Twoja sieć ma za dużo połączeń ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_rooms = Twoja sieć ma za dużo otwartych pokoi ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_clubs = Twoja sieć założyła za dużo klubów ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_bots = Twoja sieć ma za dużo botów w grze ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_messages = Wysyłasz za dużo wiadomości ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_commands = Działasz za szybko ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_datagrams = Wysyłasz za dużo pakietów ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_much_output = Twoja sieć wywołała za duży ruch ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_requests = Twoja sieć wysłała za dużo żądań ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_replays = Twoja sieć pobrała za dużo historii ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_wrong_codes = Twoja sieć podała za dużo błędnych kodów pokoi ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-members_only = Za dużo błędnych kodów.
