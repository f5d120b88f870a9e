club-loading = Chargement…
club-not-stored = Le serveur n’a pas encore enregistré le dernier changement.
club-saved = Enregistré.

club-about = Un club est un salon qui dure : il garde ce lien, ses membres et leurs classements, et tu en es responsable.
club-unlisted = Il ne figure plus parmi les salons ouverts.
club-title-field = Titre
club-title-example = Ligue du vendredi
club-make-submit = Créer le club
club-made = Ce salon est maintenant un club. Son classement est en haut de la salle d’attente.
club-rename = Renommer
club-deletion = Suppression
club-delete = Supprimer le club
club-delete-ask = Supprimer { $title } ?
club-delete-text = Tout le monde doit sortir, le lien ne marche plus, et les classements de toutes les saisons disparaissent. C’est irréversible.
club-delete-yes = Supprimer pour de bon
season-label = Saison
season-about = Une nouvelle saison a un classement tout neuf.
season-after-event = Elle pourra commencer après ce tournoi.
season-after-match = Elle pourra commencer après cette partie.
season-new = Nouvelle saison
season-start-ask = Commencer la saison { $season } ?
season-start-text = Toutes les cotes repartent de 0, dans tous les jeux. La saison { $season } reste consultable, mais ne peut pas reprendre.
season-start = Commencer la saison { $season }
season-begun = La saison { $season } a commencé.
webhook-label = Webhook
webhook-title = Publier les résultats dans un chat
webhook-on = Les résultats sont publiés en messages { $format }.
webhook-off = Colle l’URL d’un webhook, et chaque résultat y sera publié.
webhook-secret = Seuls les responsables voient l’URL.
webhook-url = URL du webhook
webhook-format = Format du webhook
webhook-save = Enregistrer
webhook-stop = Ne plus publier
webhook-stopped = Les résultats ne sont plus publiés.

roll-title = Membres
roll-about = Toute personne passée ici est membre. Les responsables gèrent le club, et on ne peut ni les exclure ni les bannir.
roll-one-owner = Il en faut toujours au moins un.
roll-is-owner = responsable
roll-is-barred = accès interdit
roll-here = ici
roll-not-here = pas ici
roll-action = { $action } : { $name }
roll-promote = Nommer responsable
roll-promote-ask = Nommer { $name } responsable ?
roll-promote-text = Cette personne pourra faire tout ce que tu fais, y compris te retirer ton rôle et supprimer le club.
roll-demote = Retirer le rôle
roll-step-down = Me retirer
roll-step-down-ask = Ne plus être responsable ?
roll-step-down-text = Tu restes membre. Seuls les autres responsables pourront te rendre ce rôle.
roll-bar = Bannir
roll-bar-ask = Bannir { $name } ?
roll-bar-text = Cette personne ne pourra ni entrer ni voir le classement tant qu’un responsable ne l’aura pas réadmise.
roll-readmit = Réadmettre

past-title = Tournois passés
past-none = Aucun tournoi passé
past-about = Chaque tournoi s’affiche ici une fois terminé.
past-won-by = { $date } · remporté par { $names }

rated-table = Classement du club
rated-player = Nom
rated-rating = Cote
rated-form = Forme
rated-provisional = provisoire
rated-provisional-tip = Provisoire
rated-key = { $mark } signale une cote provisoire, sur moins de 5 parties. Une cote part de 0, et bouge surtout quand un résultat surprend. La forme montre les 5 derniers résultats, le plus récent à la fin. Choisis un nom pour voir sa saison.
rated-none = { $game } : aucune partie cotée en saison { $season }
rated-about = Toute partie entre humains dans ce club est cotée, même en tournoi. Celles avec un bot, ou interrompues, ne le sont pas.
rated-see = Voir : { $game }
rated-changes = Évolution des cotes
rated-back = Retour
rated-at = Cote { $rating }
rated-at-provisional = Cote { $rating }, provisoire
rated-head-to-head = Face-à-face
rated-against = Contre
rated-stranger = Quelqu’un d’autre
rated-curve =
    { $count ->
        [one] De { $start } à { $end } en { $count } partie.
       *[other] De { $start } à { $end } en { $count } parties. Au plus haut { $highest }, au plus bas { $lowest }.
    }
