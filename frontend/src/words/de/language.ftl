language-name = Deutsch
language-direction = ltr
head-description = Schnelle Spiele mit Freunden. Ohne Konto, ohne Installation.
head-invitation = Spiel mit mir { $game }
head-no-script = Diese Seite braucht JavaScript.

switch-language = Sprache
