next-label = La suite
next-playing = Tu joues contre { $them }.
next-playing-last = Tu joues contre { $them }. Ensuite, tu fais une pause.
next-paired = Ensuite, tu joues contre { $them }.
next-undrawn = Tu as une partie. Les équipes seront tirées au sort au départ.
next-paired-again = Personne n’a gagné : tu rejoues contre { $them }.
next-paired-away = Reviens pour jouer contre { $them }.
next-sitting-out = Tu fais une pause. { $cost }
next-still-in = Tu es toujours en lice. Tu joueras quand les tables précédentes auront fini.
next-after-tables = Tu joueras contre { $them } quand les tables précédentes auront fini.
next-anyone = Tu joues dès qu’un adversaire est libre.
next-once-free = Tu joueras contre { $them } dès que possible.
next-first-free = Tu joueras contre { $them }, selon qui se libère en premier.
next-awaiting = On attend { $them }.
next-called = Ton adversaire attend. Reviens, sinon tu perds sans jouer.
next-done =
    { $format ->
        [arena] Le temps est écoulé. Les dernières parties se terminent.
        [knockout] Le tournoi est fini pour toi, mais tu peux regarder la suite.
       *[round_robin] Tu n’as plus de partie, mais tu peux regarder la suite.
    }
next-late = Ce tournoi a commencé sans toi : tu regardes.
next-late-entered = Ce tournoi a commencé sans toi : tu regardes. Tu joueras le prochain.
next-may-join = Tu regardes, et tu peux participer à tout moment.
next-arena-full = Cette arène n’accepte plus personne : tu regardes.
next-someone = quelqu’un
next-teams-more = { $teams }, { $team }
next-teams-last = { $teams }, ou { $team }
next-starts-in = Début dans { $time }
next-called-off-in = Annulation dans { $time }
next-walkover-in = Forfait dans { $time }

entry-sit-out = Faire une pause
entry-sit-out-ask = Faire une pause ?
entry-sit-out-after = Pause après la partie
entry-stay-in = Continuer
entry-come-back = Revenir
entry-join-in = Participer
entry-enter-next = Jouer le prochain

cue-match-on = Ta partie a commencé
cue-play-next = Tu vas jouer
cue-won = Tu as gagné la dernière partie.
cue-lost = Tu as perdu la dernière partie.
cue-drew = Égalité à la dernière partie.
cue-no-winner = Personne n’a gagné la dernière partie.

hall-own-place = Ta situation
hall-clock = Temps restant
hall-time-left = Encore { $time }
hall-time-up = Temps écoulé
hall-end = Terminer le tournoi
hall-end-ask = Terminer le tournoi pour tout le monde ?
hall-end-text = Les parties en cours sont interrompues, et le classement devient définitif.
hall-to-lobby = Retour à la salle d’attente
hall-copy-link = Copier le lien
hall-link-copied = Lien vers les résultats copié.
hall-replays = Résultats et rediffusions
tables-in-play = Tables en cours
tables-none = Aucune partie en cours pour l’instant.
tables-fewer = Voir moins
tables-all = Voir les { $count } tables
tables-more-sides = et { $count } de plus
tables-watch = Regarder
tables-watch-names = Regarder { $names }
tables-watch-any = Regarder une table
tables-next = Table suivante

record-title =
    { $format ->
        [arena] { $game } : arène
        [knockout] { $game } : élimination directe
       *[round_robin] { $game } : championnat
    }
record-facts = { $date } · { $count } participants
record-loading = Chargement du tournoi…
record-trouble-unknown = Tournoi introuvable
record-advice-unknown = Le lien est peut-être erroné ou tronqué, ou le tournoi n’est plus conservé.
record-trouble-busy = Le serveur est occupé
record-advice-busy = Il a trop de demandes pour l’instant. Cette page redemandera toute seule.
record-trouble-unreachable = Le serveur est injoignable
record-advice-unreachable = Vérifie ta connexion. Cette page réessaiera toute seule.
record-stale = Ces résultats ne sont peut-être plus à jour. La page va réessayer.
record-running = Toujours en cours.
record-updates = Les nouveaux résultats s’affichent ici tout seuls.
record-result = Résultat final
record-matches = Parties
record-match-count =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
record-whose = Parties de qui
record-everyone = Toutes
record-name-you = { $name } (toi)
record-name-bot = { $name } (bot)
record-none-yet = Une partie s’affiche une fois terminée.
record-none = Aucune n’a été jouée.
record-pages = Pages de parties
record-page = { $page } sur { $pages }
record-newer = Récentes
record-older = Anciennes
