language-name = Français
language-direction = ltr
head-description = Des parties rapides entre amis. Sans compte, sans rien installer.
head-invitation = Rejoins ma partie de { $game }
head-no-script = Cette page a besoin de JavaScript.

switch-language = Langue
