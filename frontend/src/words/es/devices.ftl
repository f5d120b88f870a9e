devices-why = Sé la misma persona en el móvil y en el portátil, con las mismas partidas y clubes.

devices-first = En tu primer dispositivo
devices-get-code = Pide aquí un código para el nuevo dispositivo.
devices-run-out = Ese código ha caducado.
devices-show = Mostrar un código
devices-show-new = Mostrar otro código
devices-scan = Escanéalo con el nuevo dispositivo o escríbelo en { $address }.
devices-scan-nearby = Escanéalo con el nuevo dispositivo o escríbelo en { $address } desde tu red.
devices-keep-secret = Sirve una vez, durante { $time } más. No lo compartas: quien lo use será { $name }.

devices-new = En el nuevo dispositivo
devices-code-label = El código del primer dispositivo
devices-continue = Continuar
devices-bad-code = Un código tiene ocho letras y cifras. Mira el otro dispositivo.
devices-own-code = Es tu propio código: este dispositivo ya es ese jugador.
devices-failed = No ha funcionado. Reinténtalo.
devices-too-many = Tu red ha hecho demasiados intentos. Espera un minuto y reinténtalo.

devices-question = ¿Jugar como { $name } en este dispositivo?
devices-will-join = Las partidas y los clubes de este dispositivo pasarán a { $name }. No se puede deshacer.
devices-finish-first = Acaba antes tu partida o perderás tu puesto.
devices-never = Nunca aceptes un código de otra persona.
devices-never-why = Podría jugar como tú y quedarse con tus clubes.
devices-link = Vincular dispositivo
devices-linked = Este dispositivo juega ahora como { $name }.
