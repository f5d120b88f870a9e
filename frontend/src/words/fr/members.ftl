members-players = Joueurs
members-queue = File d’attente
members-watching = Spectateurs
members-entrants = Participants
members-not-entering = Ne participent pas
seats-fill = Remplir de bots

seats-free =
    { $count ->
        [one] Place libre
       *[other] { $count } places libres
    }
members-entrant-count =
    { $count ->
        [one] { $count } participant
       *[other] { $count } participants
    }
bots-add = Ajouter un bot
bots-add-level =
    { $level ->
        [easy] Ajouter un bot facile
        [hard] Ajouter un bot difficile
       *[normal] Ajouter un bot normal
    }

member-here = sur cet écran
member-host = hôte
member-owner = responsable
member-sitting-out = ne participe pas
member-muted = en sourdine
member-bot =
    { $level ->
        [easy] bot facile
        [hard] bot difficile
       *[normal] bot normal
    }
member-wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
member-rename = Renommer
member-resign = Abandonner
member-do-mute = Masquer
member-label-mute = Masquer les messages de { $name }
member-do-unmute = Réafficher
member-label-unmute = Réafficher les messages de { $name }
member-do-give-seat = Donner la place
member-label-give-seat = Donner la place de { $name }
member-do-make-host = Nommer hôte
member-label-make-host = Nommer hôte : { $name }
member-do-remove = Exclure
member-label-remove = Exclure { $name }
bots-total =
    { $count ->
        [one] { $count } bot
       *[other] { $count } bots
    }
bots-count-easy =
    { $count ->
        [one] { $count } facile
       *[other] { $count } faciles
    }
bots-count-normal =
    { $count ->
        [one] { $count } normal
       *[other] { $count } normaux
    }
bots-count-hard =
    { $count ->
        [one] { $count } difficile
       *[other] { $count } difficiles
    }
bots-remove-one = En retirer un
bots-remove-all = Tous les retirer

removed-title = Exclus
removed-owner-only = Seuls les responsables peuvent les réadmettre.
removed-do-show = Afficher le chat
removed-label-show = Afficher le chat de { $name }
removed-do-hide = Masquer le chat
removed-label-hide = Masquer le chat de { $name }
removed-readmit = Réadmettre
removed-readmit-label = Réadmettre { $name }

place-sit = S’asseoir
place-stand = Se lever
place-join-queue = Faire la queue
place-leave-queue = Quitter la file
place-enter = Participer
place-sit-out = Ne pas jouer
place-label = Ta place
place-watching = Tu regardes
