move-left = Move left
move-right = Move right
move-up = Move up
move-down = Move down
move-action = Action

# As on a keyboard, by the browser's code for the key. Letters, digits and arrows need no words.
key-name-Space = Space
key-name-ShiftLeft = Left Shift
key-name-ShiftRight = Right Shift
key-name-Period = Period
key-name-Backspace = Backspace
key-name-CapsLock = Caps Lock
key-name-Insert = Insert
key-name-Delete = Delete
key-name-Home = Home
key-name-End = End
key-name-PageUp = Page Up
key-name-PageDown = Page Down
key-numpad = Numpad { $key }
# One player's half of a keyboard: "W A S D, and Space or Left Shift".
keys-half = { $ways }, and { $actions }

keys-list = Keys
keys-fixed = The keys are fixed while two share the keyboard.
keys-reset = Reset keys
keys-press = Press a key
keys-taken = That key is taken. Press another

settings-sound = Sound
settings-full-screen = Full screen
settings-full-screen-refused = The browser did not allow full screen.
settings-gamepad = A gamepad works too: press one of its buttons.
