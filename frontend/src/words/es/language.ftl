language-name = Español
language-direction = ltr
head-description = Partidas rápidas con amigos. Sin cuenta y sin instalar nada.
head-invitation = Únete a mi partida de { $game }
head-no-script = Esta página necesita JavaScript.

switch-language = Idioma
