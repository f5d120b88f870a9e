move-left = Ir a la izquierda
move-right = Ir a la derecha
move-up = Ir arriba
move-down = Ir abajo
move-action = Acción

key-name-Space = Espacio
key-name-ShiftLeft = Mayús izq.
key-name-ShiftRight = Mayús der.
key-name-Period = Punto
key-name-Backspace = Retroceso
key-name-CapsLock = Bloq Mayús
key-name-Insert = Insert
key-name-Delete = Supr
key-name-Home = Inicio
key-name-End = Fin
key-name-PageUp = Re Pág
key-name-PageDown = Av Pág
key-numpad = Num { $key }
keys-half = { $ways }, y { $actions }

keys-list = Teclas
keys-fixed = Las teclas son fijas mientras dos comparten el teclado.
keys-reset = Restablecer teclas
keys-press = Pulsa una tecla
keys-taken = Esa tecla está ocupada. Pulsa otra

settings-sound = Sonido
settings-full-screen = Pantalla completa
settings-full-screen-refused = El navegador no ha permitido la pantalla completa.
settings-gamepad = También sirve un mando: pulsa uno de sus botones.
