devices-why = Bądź tym samym graczem na telefonie i laptopie, z tymi samymi meczami i klubami.

devices-first = Na pierwszym urządzeniu
devices-get-code = Weź tu kod dla nowego urządzenia.
devices-run-out = Ten kod wygasł.
devices-show = Pokaż kod
devices-show-new = Pokaż nowy kod
devices-scan = Zeskanuj go nowym urządzeniem lub wpisz na { $address }.
devices-scan-nearby = Zeskanuj go nowym urządzeniem lub wpisz na { $address } w swojej sieci.
devices-keep-secret = Działa raz, jeszcze przez { $time }. Zachowaj go dla siebie: kto go użyje, będzie grać jako { $name }.

devices-new = Na nowym urządzeniu
devices-code-label = Kod z pierwszego urządzenia
devices-continue = Dalej
devices-bad-code = Kod ma osiem liter i cyfr. Sprawdź na drugim urządzeniu.
devices-own-code = To twój własny kod: to urządzenie już jest tym graczem.
devices-failed = To się nie udało. Spróbuj ponownie.
devices-too-many = Twoja sieć wykonała za dużo prób. Odczekaj minutę i spróbuj ponownie.

devices-question = Grać jako { $name } na tym urządzeniu?
devices-will-join = Mecze i kluby z tego urządzenia przejmie { $name }. Nie da się tego cofnąć.
devices-finish-first = Najpierw dokończ mecz, bo stracisz w nim miejsce.
devices-never = Nigdy nie przyjmuj kodu od kogoś innego.
devices-never-why = Ta osoba mogłaby grać jako ty i przejąć twoje kluby.
devices-link = Połącz urządzenie
devices-linked = To urządzenie gra teraz jako { $name }.
