bar-club-title = { $club } · Saison { $season }
room-playing = Partie en cours : { $game }.
room-seated =
    { $count ->
        [one] { $game } : { $count } place prise.
       *[other] { $game } : { $count } places prises.
    }
bar-copy = Copier le lien d’invitation
bar-club = Club
bar-open-room = Salon ouvert
bar-room = Salon
bar-leave = Quitter

ping-offline = Hors ligne
ping-waiting = Attente…
ping-ms = { $ms } ms
ping-hint = Comment le jeu circule, et l’aller-retour jusqu’au serveur
ping-overlay = Panneau de débogage : { $state }
ping-overlay-hint = Panneau de débogage (F12)
ping-no-webrtc = WebRTC est désactivé dans ce navigateur. Tu peux jouer, mais une mauvaise connexion se sentira davantage.
worsened-label = Ajouté à ta connexion
worsened-by = Tu as ajouté { $faults }.
worsened-delay = { $ms } ms de délai
worsened-jitter = { $ms } ms de gigue
worsened-loss = { $percent } % de perte
worsened-undo = Annuler

pause-hint = Pause (P)
pause-button = Pause
pause-title = En pause
pause-resume = Reprendre

panel-menu = Menu
panel-close = Fermer
panel-as-pad = Utiliser cet appareil comme manette
lobby-how-to = Comment jouer
tab-event = Tournoi
tab-people = Joueurs
tab-controls = Touches
tab-advanced = Avancé

panel-end-match = Arrêter la partie

update-label = Nouvelle version
update-text = { $site } a une nouvelle version.
update-reload = Recharger

banner-loss-dropped = Connexion perdue. Reconnexion…
banner-loss-restart = Le serveur redémarre. Reconnexion…
banner-loss-refused = Le serveur demande une pause. Reconnexion sous peu…
banner-waiting = En attente du serveur…

banner-idle = Toujours là ? Si personne ne joue, la partie s’arrête d’ici { $seconds } s.
asked-call = On commence ?
asked-label = On te demande de commencer
asked-text = { $name } te demande de commencer, et deviendra l’hôte si tu ne fais rien pendant 2 minutes.
asked-answer = Je suis là

chat-waiting =
    { $count ->
        [one] { $count } message attend d’être envoyé.
       *[other] { $count } messages attendent d’être envoyés.
    }
chat-too-long =
    { $count ->
        [one] { $count } caractère de trop.
       *[other] { $count } caractères de trop.
    }
chat-field = Message du chat
chat-placeholder = Chat
chat-send = Envoyer
chat-react = Réagir

chat-reactions = Réactions
chat-reaction-hint = { $label } ({ $key } pendant le jeu)

chat-log = Messages
chat-empty = Personne n’a encore rien dit.
chat-host = Hôte
chat-unread =
    { $count ->
        [one] { $count } nouveau message
       *[other] { $count } nouveaux messages
    }

rename-label = Ton nom
rename-save = Valider
rename-keep = Garder
