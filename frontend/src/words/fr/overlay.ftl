preset-baseline = De base
preset-default = Stable
preset-responsive = Réactif
preset-custom = Sur mesure

flag-title-clock_sync = Synchro d’horloge
flag-about-clock_sync = Règle ton horloge sur le ping récent le plus rapide, pour que les paquets lents ne la retardent pas.
flag-title-adaptive_buffer = Tampon adaptatif
flag-about-adaptive_buffer = Ne retarde l’image que du temps qu’il faut à ta connexion, pas toujours de 100 ms.
flag-title-prediction = Prédiction
flag-about-prediction = Te déplace dès que tu appuies sur une touche, sans attendre le serveur.
flag-title-lag_compensation = Compensation du lag
flag-about-lag_compensation = Compte une touche faite à temps sur ton écran, même si elle arrive en retard au serveur.
flag-title-ball_snap = Recalage du ballon
flag-about-ball_snap = Remet le ballon d’un coup à sa vraie place après une touche adverse, au lieu de l’y faire glisser.
flags-none = Tout désactivé

overlay-region = Panneau de débogage
overlay-presets = Préréglages
overlay-rings = Anneaux aux positions du serveur
overlay-add = Ajouter à ma liaison, par sens
overlay-added-delayMs = Délai ajouté
overlay-added-jitterMs = Gigue ajoutée
overlay-added-lossPct = Perte ajoutée
overlay-smoothing = Lissage
smoothing-none = aucun
smoothing-extrapolate = extrapolé
smoothing-buffered = tampon
smoothing-timeline = chronologie

figure-input-delay = Réponse
figure-before = avant { $value }

figure-dry = À sec
figure-corrections = Corrections
figure-fps = Images/s
figure-ping = Ping
figure-delay = Délai
figure-jitter = Gigue
figure-loss = Perte
figure-transport = Transport
figure-buffer = Tampon
figure-down = Reçu
figure-up = Envoyé
figure-step = Pas moyen
figure-jank = Saccades

figure-unit-ms = { $value } ms
figure-unit-px = { $value } px
figure-unit-percent = { $value } %
figure-unit-rate = { $value } o/s

histogram-title = Pixels parcourus par image en marchant. Images : { $frames }
histogram-caption = px par image · { $percent } % de saccades
histogram-empty = Marche pour le remplir
