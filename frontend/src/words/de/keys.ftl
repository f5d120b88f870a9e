move-left = Nach links
move-right = Nach rechts
move-up = Nach oben
move-down = Nach unten
move-action = Aktion

key-name-Space = Leertaste
key-name-ShiftLeft = Umschalt links
key-name-ShiftRight = Umschalt rechts
key-name-Period = Punkt
key-name-Backspace = Rücktaste
key-name-CapsLock = Feststelltaste
key-name-Insert = Einfg
key-name-Delete = Entf
key-name-Home = Pos1
key-name-End = Ende
key-name-PageUp = Bild auf
key-name-PageDown = Bild ab
key-numpad = Num { $key }
keys-half = { $ways } und { $actions }

keys-list = Tasten
keys-fixed = Solange sich zwei die Tastatur teilen, sind die Tasten fest.
keys-reset = Tasten zurücksetzen
keys-press = Drück eine Taste
keys-taken = Die ist belegt. Drück eine andere

settings-sound = Ton
settings-full-screen = Vollbild
settings-full-screen-refused = Der Browser hat das Vollbild nicht erlaubt.
settings-gamepad = Ein Gamepad geht auch: Drück eine seiner Tasten.
