common-cancel = Annuler
common-try-again = Réessayer
common-go-home = Retour à l’accueil
common-back-to-games = Retour aux jeux
common-sign-in = Se connecter
common-qr = Code QR du lien
common-you = toi

announcement-label = Annonce
announcement-from = De l’admin :
announcement-dismiss = Fermer

level-easy = facile
level-normal = normal
level-hard = difficile

usual-option-turn_seconds = Temps par tour
usual-option-snapshot_rate = Instantanés par seconde

standing-as-resigned = abandon
standing-as-left = départ
standing-as-removed = exclusion
standing-as-absent = absence
standing-as-stand_in = un bot remplace
standing-as-bot = bot
standing-as-program = programme
standing-as-away = hors ligne
standing-as-gone = plus là
in-queue-at = { $place ->
    [1] en tête de la file
   *[other] numéro { $place } dans la file
}

own-exit-resigned = tu as abandonné
own-exit-left = tu as quitté la partie
own-exit-removed = on t’a fait sortir de la partie
own-exit-absent = ton absence a trop duré

news-joined = { $name } a rejoint le salon
news-left = { $name } a quitté le salon
news-gone = { $name } est hors ligne depuis une minute
news-removed = On a exclu { $name }
news-host = { $name } est maintenant l’hôte
news-asked = { $name } demande à l’hôte de commencer

emote-nice = Joli
emote-laugh = Ha ha
emote-wow = Waouh
emote-cry = Oh non
emote-growl = Grr
emote-good-game = GG, belle partie

notice-not-connected = Pas de connexion. Réessaie dans un instant.
notice-unreachable = Le serveur est injoignable.
notice-lines-waiting = Tes messages précédents attendent encore. Réessaie dans un instant.
notice-asked-host = Tu as demandé à l’hôte de commencer. Sans réaction en deux minutes, tu prends sa place.
notice-clock-moved = Ton temps est écoulé : l’horloge a joué pour toi.
notice-no-rules = Ce serveur a été compilé sans le WebAssembly de { $game }. Son journal dit pourquoi.
