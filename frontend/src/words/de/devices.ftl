devices-why = Sei auf Handy und Laptop dieselbe Person, mit denselben Partien und Clubs.

devices-first = Auf deinem ersten Gerät
devices-get-code = Hol dir hier einen Code für das neue Gerät.
devices-run-out = Der Code ist abgelaufen.
devices-show = Code zeigen
devices-show-new = Neuen Code zeigen
devices-scan = Scanne ihn mit dem neuen Gerät oder gib ihn unter { $address } ein.
devices-scan-nearby = Scanne ihn mit dem neuen Gerät oder gib ihn in deinem Netzwerk unter { $address } ein.
devices-keep-secret = Er gilt einmal, und noch { $time } lang. Behalte ihn für dich: Wer ihn nutzt, wird zu { $name }.

devices-new = Auf dem neuen Gerät
devices-code-label = Der Code des ersten Geräts
devices-continue = Weiter
devices-bad-code = Ein Code hat acht Buchstaben und Ziffern. Schau auf dem anderen Gerät nach.
devices-own-code = Das ist dein eigener Code: Dieses Gerät ist schon diese Person.
devices-failed = Das hat nicht geklappt. Versuch es noch einmal.
devices-too-many = Dein Netzwerk hat es zu oft versucht. Warte eine Minute und versuch es noch einmal.

devices-question = Auf diesem Gerät als { $name } spielen?
devices-will-join = Die Partien und Clubs dieses Geräts gehen an { $name }. Das lässt sich nicht rückgängig machen.
devices-finish-first = Beende erst deine Partie, sonst verlierst du deinen Platz darin.
devices-never = Nimm nie einen Code von anderen an.
devices-never-why = Sie könnten als du spielen und deine Clubs übernehmen.
devices-link = Gerät verknüpfen
devices-linked = Dieses Gerät spielt jetzt als { $name }.
