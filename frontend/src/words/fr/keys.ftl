move-left = Aller à gauche
move-right = Aller à droite
move-up = Aller en haut
move-down = Aller en bas
move-action = Action

key-name-Space = Espace
key-name-ShiftLeft = Maj gauche
key-name-ShiftRight = Maj droite
key-name-Period = Point
key-name-Backspace = Retour arrière
key-name-CapsLock = Verr. Maj
key-name-Insert = Inser
key-name-Delete = Suppr
key-name-Home = Début
key-name-End = Fin
key-name-PageUp = Page préc.
key-name-PageDown = Page suiv.
key-numpad = Pavé { $key }
keys-half = { $ways }, et { $actions }

keys-list = Touches
keys-fixed = Les touches sont fixes tant que le clavier est partagé.
keys-reset = Rétablir les touches
keys-press = Appuie sur une touche
keys-taken = Cette touche est prise. Essaies-en une autre

settings-sound = Son
settings-full-screen = Plein écran
settings-full-screen-refused = Le navigateur a refusé le plein écran.
settings-gamepad = Une manette marche aussi : appuie sur un de ses boutons.
