home-welcome = Envoie un lien et joue. Sans compte, sans rien installer.
home-signed-in = Session ouverte : { $name }.
home-guests-create = Joue sans compte, ou avec le tien.
home-guests-join = Les invités entrent par un lien ou un code. Pour lancer un jeu :
home-play-bot = Contre un bot
home-make-room = Créer un salon
home-quick = Partie rapide
home-quick-awaited = on t’attend
home-quick-stranger = avec un inconnu
home-bot-level = Niveau du bot
home-have-code = Tu as un code de salon ?
home-code = Code
home-join = Rejoindre
home-bad-code = Saisis le lien du salon, ou son code de six lettres et chiffres.
home-other-device = Utiliser un autre appareil
home-lab = Le labo : comment les jeux en ligne cachent la latence (en anglais)

home-clubs = Tes clubs
home-all-clubs = Voir les { $count }

way-back-label = Ton salon
way-back-playing = Tu étais en pleine partie : { $game }.
way-back-waiting = Tu étais dans un salon : { $game }.
way-back-go = Retour au salon { $room }

listing-title = Salons ouverts
listing-all = Tout voir
listing-gone = N’est plus ouvert
listing-people = { $count ->
    [one] { $count } personne
   *[other] { $count } personnes
}
listing-seats = { $count ->
    [0] complet
    [one] { $count } place libre
   *[other] { $count } places libres
}
listing-watch = Regarder
listing-watch-room = Regarder { $game } dans le salon { $room }
listing-join-room = Rejoindre { $game } dans le salon { $room }

recent-title = Tes dernières parties
recent-against = { $game } contre { $rivals }
recent-others = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
recent-other-teams = { $count } autres équipes
recent-on-team = { $team }
recent-own-share = tu as joué { $percent } %
recent-rival-resigned = l’adversaire a abandonné
recent-rival-left = l’adversaire a quitté la partie
recent-rival-removed = adversaire exclu
recent-rival-absent = adversaire absent
recent-passed-on = Place cédée
recent-replay = Rediffusion
