move-left = W lewo
move-right = W prawo
move-up = W górę
move-down = W dół
move-action = Akcja

key-name-Space = Spacja
key-name-ShiftLeft = Lewy Shift
key-name-ShiftRight = Prawy Shift
key-name-Period = Kropka
key-name-Backspace = Backspace
key-name-CapsLock = Caps Lock
key-name-Insert = Insert
key-name-Delete = Delete
key-name-Home = Home
key-name-End = End
key-name-PageUp = Page Up
key-name-PageDown = Page Down
key-numpad = Num { $key }
keys-half = { $ways } oraz { $actions }

keys-list = Klawisze
keys-fixed = Gdy dwie osoby dzielą klawiaturę, klawiszy nie można zmienić.
keys-reset = Przywróć klawisze
keys-press = Naciśnij klawisz
keys-taken = Ten klawisz jest zajęty. Naciśnij inny

settings-sound = Dźwięk
settings-full-screen = Pełny ekran
settings-full-screen-refused = Przeglądarka nie pozwoliła na pełny ekran.
settings-gamepad = Pad też działa: naciśnij na nim dowolny przycisk.
