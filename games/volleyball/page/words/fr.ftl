volleyball-title = Volley
volleyball-blurb = Deux ou quatre blobs, un ballon, une plage. Il ne doit pas toucher ton sable.
volleyball-invitation = Viens jouer au volley avec moi
volleyball-team-size = Joueurs par équipe
volleyball-points = Points pour gagner
volleyball-win-by = Écart
volleyball-jump = Sauter
volleyball-how-keys = Bouge avec { $move }. Saute avec { $jump }, et maintiens pour aller plus haut.
volleyball-how-phone = Sur téléphone, un pouce pour bouger et l’autre pour sauter.
volleyball-how-win = Fais tomber le ballon de l’autre côté. Ton camp a droit à trois touches.

volleyball-score = Score
volleyball-touches = Touches : { $touches } sur { $most }
volleyball-you = TOI
volleyball-keys = { $move } pour bouger, { $jump } pour sauter
volleyball-serve = À toi de servir : saute dans le ballon
volleyball-your-point = Point pour toi !
volleyball-point = { $name } marque
