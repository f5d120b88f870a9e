volleyball-title = Siatkówka
volleyball-blurb = Dwa lub cztery żelki, piłka i plaża. Nie daj jej spaść na twój piasek.
volleyball-invitation = Zagraj ze mną w siatkówkę
volleyball-team-size = Graczy w drużynie
volleyball-points = Punkty do wygranej
volleyball-win-by = Przewaga
volleyball-jump = Skok
volleyball-how-keys = Ruch: { $move }. Skok: { $jump }; przytrzymaj, by skoczyć wyżej.
volleyball-how-phone = Na telefonie jednym kciukiem się ruszasz, a drugim skaczesz.
volleyball-how-win = Piłka ma spaść po drugiej stronie. Twoja strona ma trzy odbicia.

volleyball-score = Stan meczu
volleyball-touches = Odbicia: { $touches } z { $most }
volleyball-you = TY
volleyball-keys = Ruch: { $move }, skok: { $jump }
volleyball-serve = Twój serwis: wskocz w piłkę
volleyball-your-point = Twój punkt!
volleyball-point = { $name } punktuje
