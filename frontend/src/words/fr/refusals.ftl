refusal-frame_too_large = C’est trop long pour être envoyé.
refusal-message_failed = Le serveur a échoué sur ce message.
refusal-request_failed = Le serveur a échoué sur cette requête.

refusal-name_too_long = Un nom a au plus { $most } caractères.
refusal-blank_name = Un nom ne peut pas être vide.
refusal-bad_chat = Un message a de 1 à { $most } caractères.
refusal-name_is_fixed = Ton nom vient de ta connexion au site et ne peut pas être changé ici.
refusal-sign_in_to_create = Ici, il faut se connecter pour créer un salon. Tout le monde peut en rejoindre un par son lien.
refusal-banned = L’accès à ce serveur t’est interdit.

refusal-unknown_room = Aucun salon n’a ce code. Il a peut-être fermé.
refusal-room_full = Ce salon compte déjà { $most } personnes.
refusal-room_locked = L’hôte a verrouillé ce salon.
refusal-too_many_screens = Ce salon compte déjà { $most } écrans.
refusal-everyone_left = Tout le monde a quitté ce salon.
refusal-not_in_room = Rejoins d’abord un salon.
refusal-replaced = Tu as ouvert ce salon ailleurs.
refusal-removed_by_host = L’hôte t’a fait sortir.
refusal-still_removed = On t’a fait sortir de ce salon. Tu pourras revenir quand l’hôte le permettra.
refusal-removed_by_admin = Un admin t’a fait sortir du salon.
refusal-closed_by_admin = Un admin a fermé ce salon.
refusal-closed_by_fault = Une panne du serveur a fermé ce salon. Tu peux en créer un autre.

refusal-not_host = Seul l’hôte peut faire ça.
refusal-unknown_game = L’accueil montre tous les jeux.
refusal-unknown_option = Ce jeu n’a pas cette option.
refusal-option_out_of_range = Cette option n’accepte pas cette valeur.
refusal-unknown_member = Cette personne n’est pas dans le salon.
refusal-host_not_here = Le nouvel hôte doit être une personne présente.
refusal-no_free_seat = Toutes les places sont prises.
refusal-not_enough_players = Ce jeu demande { $needed } joueurs. Invite quelqu’un ou ajoute un bot.
refusal-no_teams = Avec ce jeu, ses options et ce format, il n’y a pas d’équipes.
refusal-unknown_team = Cette équipe n’existe pas.
refusal-team_full = { $most ->
    [one] Une équipe a au plus { $most } joueur. Quelqu’un doit d’abord la quitter, ou l’hôte peut le déplacer.
   *[other] Une équipe a au plus { $most } joueurs. Quelqu’un doit d’abord la quitter, ou l’hôte peut le déplacer.
}
refusal-not_seated = Il faut une place pour entrer dans une équipe.
refusal-one_team = Tout le monde est dans la même équipe. Fais changer quelqu’un de camp ou ajoute un bot.
refusal-cannot_give_seat = Une place ne passe que d’un joueur absent à un spectateur présent.
refusal-taker_has_left = Cette personne a quitté la partie.

refusal-bad_table_size = Avec ce jeu et ses options, une table ne peut pas avoir cette taille.
refusal-round_robin_is_for_two = Un championnat se joue à deux par table. Au-delà, choisis une arène ou l’élimination directe.
refusal-round_robin_is_for_two_teams = Un championnat se joue à deux équipes par table. Au-delà, choisis une arène ou l’élimination directe.
refusal-event_needs_opponents = Ce jeu se joue en solo, donc sans tournoi.
refusal-not_enough_entrants = Ce tournoi demande { $needed } participants présents qui veulent jouer. Invite quelqu’un ou ajoute un bot.
refusal-not_enough_teams = Ce tournoi demande { $needed } équipes. Invite quelqu’un, ajoute un bot ou change les équipes.
refusal-too_many_entrants = Un tournoi commence avec au plus { $most } participants. Retire un bot ou laisse quelqu’un regarder.
refusal-event_running = Attends la fin du tournoi. L’hôte peut y mettre fin.
refusal-no_event = Aucun tournoi n’est en cours.
refusal-unknown_table = Aucune partie n’est en cours à cette table.
refusal-at_own_table = Tu pourras regarder une autre table après ta partie.
refusal-quick_play_off = Ce serveur n’a ni partie rapide ni salons ouverts. Envoie un lien à tes amis.
refusal-mid_upgrade = Le serveur est en cours de mise à jour. Réessaie dans quelques minutes.

refusal-bad_title = Le nom d’un club a de 1 à { $most } caractères.
refusal-not_owner = Seul un responsable du club peut faire ça.
refusal-not_in_club = Cette personne n’est pas membre de ce club.
refusal-bad_owner_count = Un club a de 1 à { $most } responsables.
refusal-cannot_remove_owner = Un responsable ne peut pas être exclu. Un autre peut d’abord en faire un simple membre.
refusal-club_cannot_be_open = Un club ne peut pas être ouvert, car son code serait publié.
refusal-club_deleted = Ce club a été supprimé.
refusal-no_webhooks = Ce serveur n’envoie pas de webhooks pour les clubs. Son exploitant peut les autoriser avec --webhook-allow.
refusal-webhook_not_allowed = L’URL du webhook doit se trouver sous { $prefixes }.
refusal-members_token_needed = Seuls les membres du club peuvent voir ceci.
refusal-signed_in_already = Ta session est ouverte : cet appareil ne peut pas devenir un autre joueur. Connecte-toi aussi sur l’autre.
refusal-unknown_link_code = Ce code est faux, déjà utilisé ou vieux de plus de dix minutes. Demandes-en un autre sur l’autre appareil.

refusal-match_running = Attends la fin de la partie.
refusal-no_match = Aucune partie n’est en cours.
refusal-not_playing = Tu regardes cette partie.
refusal-cannot_pause = La pause n’est possible qu’en solo contre des bots, et hors tournoi.
refusal-illegal_action = Ce coup n’est pas permis maintenant.
refusal-bad_text = Il faut une ligne de 1 à { $most } caractères.
refusal-bad_number = Il faut un nombre entier de { $min } à { $max }.
refusal-too_much_text = Cette partie n’accepte plus de texte. Choisis un coup tel quel.
refusal-stale_turn = Ce coup était pour un autre tour.
refusal-repeated_action = Tu as déjà joué ce coup.
refusal-not_your_turn = Ce n’est pas ton tour.

refusal-server_full = Le serveur est plein. Réessaie bientôt.
refusal-too_busy_for_room = Le serveur est trop chargé pour un autre salon. Réessaie dans une minute.
refusal-too_busy_for_match = Le serveur est trop chargé pour une autre partie. Réessaie dans une minute.
refusal-not_ready = Le serveur n’est pas prêt. Réessaie.
refusal-stopping = Le serveur s’arrête.
refusal-room_moving = Le salon est injoignable pour le moment. Réessaie dans un instant.
refusal-pod_silent = Un autre serveur n’a pas répondu. Réessaie dans un instant.
refusal-database_silent = La base de données n’a pas répondu. Voir le journal du serveur.

refusal-at_capacity = Le serveur est plein ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_connections = Ton réseau a trop de connexions ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_rooms = Ton réseau a trop de salons ouverts ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_clubs = Ton réseau a créé trop de clubs ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_bots = Ton réseau a trop de bots en jeu ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_messages = Tu as envoyé trop de messages ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_commands = Tu vas trop vite ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_datagrams = Tu as envoyé trop de paquets ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_much_output = Ton réseau a causé trop de trafic ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_requests = Ton réseau a fait trop de requêtes ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_replays = Ton réseau a demandé trop d’historique ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-too_many_wrong_codes = Ton réseau a essayé trop de faux codes de salon ({ $limit }={ NUMBER($value, useGrouping: 0) }).
refusal-members_only = Trop de faux codes.
