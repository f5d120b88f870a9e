volleyball-title = Volleyball
volleyball-blurb = Zwei oder vier Blobs, ein Ball, ein Strand. Halt ihn von deinem Sand fern.
volleyball-invitation = Spiel mit mir Volleyball
volleyball-team-size = Spieler pro Team
volleyball-points = Punkte zum Sieg
volleyball-win-by = Vorsprung
volleyball-jump = Springen
volleyball-how-keys = Lauf mit { $move }. Spring mit { $jump }, und halte die Taste, um höher zu kommen.
volleyball-how-phone = Am Handy läufst du mit einem Daumen und springst mit dem anderen.
volleyball-how-win = Bring den Ball drüben auf den Boden. Deine Seite hat drei Berührungen.

volleyball-score = Spielstand
volleyball-touches = { $touches } von { $most } Berührungen
volleyball-you = DU
volleyball-keys = Laufen: { $move }, Springen: { $jump }
volleyball-serve = Dein Aufschlag: Spring in den Ball
volleyball-your-point = Dein Punkt!
volleyball-point = { $name } punktet
