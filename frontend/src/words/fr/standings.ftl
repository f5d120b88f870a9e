standings-title = Classement
standings-final = Classement final

column-entrant = Nom
column-long-rank = Rang
column-short-rank = #
column-long-points = Points
column-short-points = Pts
column-long-played = Jouées
column-short-played = J
column-long-won = Victoires
column-short-won = V
column-long-drawn = Égalités
column-short-drawn = É
column-long-lost = Défaites
column-short-lost = D
column-long-walkovers = Victoires par forfait
column-short-walkovers = F

entrant-is-bot = bot
entrant-is-away = en pause
entrant-is-left = a quitté
entrant-is-out = hors course

cross-title = Tableau croisé
cross-key = Légende
cross-player-row = Sur la ligne d’une personne :
cross-team-row = Sur la ligne d’une équipe :
cross-says-won = victoire
cross-says-drawn = égalité
cross-says-lost = défaite
cross-says-got = victoire par forfait
cross-says-gave = défaite par forfait
cross-says-void = non comptée
cross-says-unplayed = non jouée

bracket-title = Tableau
bracket-final = Finale
bracket-semi-finals = Demi-finales
bracket-quarter-finals = Quarts de finale
bracket-nth-round = Tour { $round }
bracket-fate-won = victoire
bracket-fate-through = qualification
bracket-fate-out = élimination
bracket-find-mine = Voir ma table
bracket-find-final = Voir la finale
bracket-awaited = À déterminer
bracket-undecided = Non déterminé
bracket-nobody = Personne
bracket-unopposed = Sans adversaire
bracket-bye = Qualification d’office

podium-title = Podium
podium-empty = Personne n’a marqué, donc personne ne gagne.
podium-place =
    { ORDINAL($place) ->
        [one] { $place }er
       *[other] { $place }e
    }
podium-shared = ex æquo
podium-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
podium-others = et { $count } autres
