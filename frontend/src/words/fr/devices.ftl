devices-why = Sois la même personne sur ton téléphone et ton ordinateur, avec les mêmes parties et les mêmes clubs.

devices-first = Sur ton premier appareil
devices-get-code = Obtiens ici un code pour le nouvel appareil.
devices-run-out = Ce code a expiré.
devices-show = Afficher un code
devices-show-new = Afficher un autre code
devices-scan = Scanne-le avec le nouvel appareil, ou saisis-le sur { $address }.
devices-scan-nearby = Scanne-le avec le nouvel appareil, ou saisis-le sur { $address } depuis ton réseau.
devices-keep-secret = Il sert une fois, pendant encore { $time }. Garde-le pour toi : qui l’utilise devient { $name }.

devices-new = Sur le nouvel appareil
devices-code-label = Le code du premier appareil
devices-continue = Continuer
devices-bad-code = Un code a huit lettres et chiffres. Vérifie sur l’autre appareil.
devices-own-code = C’est ton propre code : cet appareil est déjà ce joueur.
devices-failed = Ça n’a pas marché. Réessaie.
devices-too-many = Ton réseau a fait trop d’essais. Attends une minute, puis réessaie.

devices-question = Jouer en tant que { $name } sur cet appareil ?
devices-will-join = Les parties et les clubs de cet appareil passeront à { $name }. C’est définitif.
devices-finish-first = Termine d’abord ta partie, sinon tu y perdras ta place.
devices-never = N’accepte jamais le code de quelqu’un d’autre.
devices-never-why = Cette personne pourrait jouer à ta place et prendre tes clubs.
devices-link = Associer cet appareil
devices-linked = Cet appareil joue maintenant en tant que { $name }.
