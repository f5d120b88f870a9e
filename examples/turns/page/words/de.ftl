demo-turns-title = Demo turns
demo-turns-blurb = Wirf Scheiben ein und bilde eine Reihe, bevor es dein Gegenüber tut.
demo-turns-invitation = Spiel mit mir Demo turns
demo-turns-in-a-row = In einer Reihe
demo-turns-how-drop = Wähl eine Spalte, in die deine Scheibe fällt.
demo-turns-how-win = Eine Reihe gewinnt: waagerecht, senkrecht oder schräg.
demo-turns-column = Spalte { $number }: { $owners }
