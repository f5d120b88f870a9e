language-name = Polski
language-direction = ltr
head-description = Szybkie gry ze znajomymi. Bez konta i bez instalowania.
head-invitation = Dołącz do mojej gry: { $game }
head-no-script = Ta strona wymaga JavaScriptu.

switch-language = Język
