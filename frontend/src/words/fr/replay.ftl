replay-loading = Chargement de la rediffusion…
replay-title = Rediffusion : { $game }
replay-its-event = Son tournoi
replay-whose = Point de vue
replay-as = Vue : { $name }
replay-keys = Espace lance et met en pause. ← et → reculent et avancent.

replay-control-bar = Commandes de la rediffusion
replay-play = Lecture
replay-pause = Pause
replay-back = Reculer de 5 secondes
replay-forward = Avancer de 5 secondes
replay-previous = Coup précédent
replay-next = Coup suivant
replay-speed = Vitesse
replay-position = Position


replay-unknown = Cette rediffusion n’existe pas
replay-unknown-why = Le lien est peut-être mal saisi, la partie est encore en cours, ou elle n’est plus conservée.
replay-cannot = Impossible de montrer cette rediffusion
replay-other-rules = La partie a été jouée avec une autre version des règles.
replay-no-game = C’est une partie de { $game }, un jeu que ce serveur n’a plus. Son résultat est conservé.
replay-damaged = Cette rediffusion est abîmée
replay-damaged-why = L’enregistrement de la partie ne mène pas à son résultat.
replay-unreachable = Impossible de charger la rediffusion
replay-unreachable-why = Le serveur n’a pas répondu. Réessaie dans un instant.
