ask-leave-match = Quitter en pleine partie ?
ask-leave-event = Quitter en plein tournoi ?
ask-leave-last = Quitter et fermer le salon ?
ask-leave-forfeit = Tu perds par forfait et tu laisses ta place.
ask-leave-ends-event = Le tournoi s’arrête en l’état.
ask-leave-closes = Il n’y a personne d’autre : le salon ferme et son lien ne marchera plus.

ask-resign = Abandonner ?
ask-resign-team = Ton équipe continue avec un bot à ta place, et une victoire ne comptera pas pour toi.
ask-resign-cost = Tu perds cette partie et tu restes dans le salon.
ask-end-table = Arrêter cette partie ?
ask-end = Arrêter la partie pour tout le monde ?
ask-end-cost = Personne ne gagne, et elle ne pourra pas reprendre.
ask-end-own = Arrêter ta propre partie revient à abandonner.
ask-host = Faire de { $name } l’hôte ?
ask-host-cost = Cette personne choisira les jeux et lancera les parties à ta place.
ask-seat = Qui prend la place de { $name } ?
ask-seat-cost = Cette personne reprend là où la place a été laissée.
ask-remove = Exclure { $name } ?

ask-remove-room = Cette personne reste dehors jusqu’à ce que tu la réadmettes.
ask-remove-club = Cette personne reste hors du club jusqu’à ce qu’un responsable la réadmette.
ask-remove-decides = La partie s’arrête. Le camp qui reste gagne, sauf s’il est mené : alors personne ne gagne.
ask-remove-ends = La partie s’arrête, et personne ne gagne.
ask-remove-bot = Un bot continue à sa place, et ne peut pas gagner.
ask-remove-no-win = Tu renonces à gagner cette partie.
