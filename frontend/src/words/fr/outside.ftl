outside-connecting = Connexion…
outside-unreachable = Serveur injoignable
outside-keeps-trying = Il est peut-être arrêté, plein ou en train de redémarrer. Cette page réessaie et continuera toute seule.
outside-failed = Ça n’a pas marché
outside-play-here = Jouer ici


shut-out-unknown_room = Ce salon n’existe pas
shut-out-unknown_game = Ce jeu n’existe pas
shut-out-room_full = Ce salon est plein
shut-out-room_locked = Ce salon est verrouillé
shut-out-replaced = Tu joues dans un autre onglet
shut-out-removed = On t’a fait sortir du salon
shut-out-room_closed = Ce salon a été fermé
shut-out-server_full = Le serveur est chargé
shut-out-too_many = Ton réseau a atteint une limite
shut-out-rate_limited = Trop d’essais, trop vite
shut-out-banned = L’accès à ce serveur t’est interdit
shut-out-club_deleted = Ce club a été supprimé
shut-out-quick_play_off = La partie rapide est désactivée
shut-out-sign_in_to_create = Connecte-toi pour lancer un jeu


shut-advice-unknown_room = Le code est peut-être mal saisi, ou le salon a fermé. Demande un nouveau lien ou crée le tien.
shut-advice-room_locked = Demande à l’hôte de le déverrouiller, puis réessaie.
shut-advice-replaced = Ta place dans ce salon est passée là-bas, ou sur un appareil que tu as associé.
shut-advice-removed = Tu restes dehors jusqu’à ce que l’hôte te laisse revenir. Dans un club, seul un responsable le peut.
shut-advice-club_deleted = Son lien ne marche plus et son classement a disparu.
