tab-match = Partie
lobby-start = Commencer

lobby-game = Jeu

lobby-options = Options

lobby-no-clock = Sans limite
lobby-seconds = { $seconds } s

start-waiting = On attend que { $name } lance la partie.
start-waiting-host = On attend que l’hôte lance la partie.
start-event =
    { $format ->
        [arena] Lancer l’arène
        [round_robin] Lancer le championnat
       *[knockout] Lancer l’élimination directe
    }
start-needs-player =
    { $count ->
        [one] Il manque { $count } joueur.
       *[other] Il manque { $count } joueurs.
    }
start-needs-entrant =
    { $count ->
        [one] Il manque { $count } participant.
       *[other] Il manque { $count } participants.
    }
start-needs-team =
    { $count ->
        [one] Il manque { $count } équipe.
       *[other] Il manque { $count } équipes.
    }
start-one-sided = Il manque quelqu’un dans une autre équipe.
start-ask = Demander à commencer

lobby-couch = Sur cet écran
lobby-couch-add = Ajouter un joueur sur cet écran

invite-title = Invite quelqu’un
invite-link = Lien d’invitation
invite-copy = Copier le lien
invite-lan = Ce lien fonctionne sur ton propre réseau.
invite-share = Partager
invite-qr = Code QR
invite-button = Inviter
invite-copied = Lien d’invitation copié.
invite-send = Envoie ce lien : { $link }
invite-message = Viens jouer avec moi sur { $site } : { $game }

lock-on = Verrouiller le salon
lock-off = Déverrouiller le salon
lock-note = Verrouillé : plus personne ne peut entrer.

listing-on = Rendre public
listing-off = Rendre privé
listing-offer = Tout le monde pourra entrer depuis l’accueil.
listing-locked = Salon ouvert, mais masqué tant qu’il est verrouillé.
listing-note = Salon ouvert : il est sur l’accueil, et tout le monde peut entrer.

screens-tv = Afficher sur une télé
screens-pad = Utiliser un téléphone comme manette
screens-watching =
    { $count ->
        [one] { $count } écran regarde.
       *[other] { $count } écrans regardent.
    }
screens-remove =
    { $count ->
        [1] Retirer l’écran
       *[other] Retirer les écrans
    }

scan-to-join = Scanne pour rejoindre le salon { $room }
scan-for-tv = Ouvre cette adresse sur la télé
scan-for-pad = Scanne pour utiliser un téléphone comme manette
scan-new-tab = L’ouvrir ici, dans un nouvel onglet
scan-this-device = Utiliser cet appareil
scan-done = Terminé

lobby-season = Saison { $season }
lobby-club-standings = Classement
lobby-club-settings = Réglages du club
lobby-make-club = Créer un club
lobby-make-club-note = Garde ce lien et le classement pour la prochaine fois.

tab-standings = Classement
tab-events = Tournois
tab-members = Membres
tab-settings = Réglages

meet-looking = On cherche quelqu’un…
meet-host-away = L’hôte, { $name }, n’est pas là. Quelqu’un prendra le relais d’ici une minute.
meet-here = { $name } est là.
meet-countdown = Début dans { $seconds }…
meet-soon = Début dans quelques secondes.
meet-challenged = { $name } veut jouer.
meet-next = C’est bientôt à toi.
meet-busy = { $name } joue contre un bot.
meet-found = Partie trouvée.
meet-when-ready = Elle commence au signal de { $name }.
meet-play-bot = Jouer contre un bot
meet-not-yet = Pas encore
meet-switch = Arrêter et jouer

meet-call = Quelqu’un est là
