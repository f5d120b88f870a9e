couch-full = On peut jouer à quatre sur un écran. Les autres peuvent venir par le lien.
couch-keyboard-full = Le clavier suffit pour deux. Appuie sur Start sur une manette pour ajouter quelqu’un.
couch-spare-gamepad = Start sur une manette libre ajoute aussi un joueur.
couch-keyboard = Le clavier
couch-gamepad = Manette { $number }
couch-asleep = { $device } (appuie sur un bouton)
couch-bar-turns = Un jeu au tour par tour se joue à un par écran, pour cacher les mains. Les autres attendent ou prennent un téléphone.
couch-bar-event = En tournoi, chacun a besoin de son écran ou de son téléphone : les autres ici attendent.
couch-whose-keys = Qui a quelles touches
couch-joining = Connexion…
couch-player = Joueur { $number }
couch-controls-of = Commandes du joueur { $number }
couch-play = Jouer
couch-remove = Retirer
couch-remove-player = Retirer le joueur { $number }
couch-remove-question = Retirer le joueur { $number } en pleine partie ?
couch-remove-cost = La partie sera perdue par forfait, et la place libérée.
couch-name-of = Nom du joueur { $number }
couch-new-name = Nouveau nom
couch-rename = Renommer
couch-refused = Le joueur { $number } n’est pas dans le salon : { $why }


handset-full-room = Voir le salon
handset-change-name = Changer de nom
handset-in-play = Partie en cours : { $game }
handset-settings = Jeu, joueurs et options


tv-title = TV
tv-join = Rejoindre
tv-locked = Le salon est fermé aux nouveaux venus.
tv-scan = Scanne pour jouer sur ton téléphone, ou ouvre
tv-missing = Il en manque { $count } pour commencer.
tv-who = Qui est là
tv-next = À suivre
tv-tables = Tables
