preset-baseline = Básico
preset-default = Estable
preset-responsive = Ágil
preset-custom = A medida

flag-title-clock_sync = Ajuste del reloj
flag-about-clock_sync = Ajusta tu reloj con el ping reciente más rápido, para que los paquetes lentos no lo atrasen.
flag-title-adaptive_buffer = Búfer adaptable
flag-about-adaptive_buffer = Retrasa la imagen solo lo que tu conexión necesita, no siempre 100 ms.
flag-title-prediction = Predicción
flag-about-prediction = Te mueve en cuanto pulsas una tecla, sin esperar al servidor.
flag-title-lag_compensation = Compensar retardo
flag-about-lag_compensation = Cuenta un toque que fue a tiempo en tu pantalla, aunque llegue tarde al servidor.
flag-title-ball_snap = Salto del balón
flag-about-ball_snap = Lleva el balón de golpe a su sitio real tras un toque rival, en vez de deslizarlo.
flags-none = Todo desactivado

overlay-region = Panel de depuración
overlay-presets = Preajustes
overlay-rings = Aros en las posiciones del servidor
overlay-add = Añadir a mi conexión, por sentido
overlay-added-delayMs = Retardo añadido
overlay-added-jitterMs = Jitter añadido
overlay-added-lossPct = Pérdida añadida
overlay-smoothing = Suavizado
smoothing-none = ninguno
smoothing-extrapolate = extrapolar
smoothing-buffered = con búfer
smoothing-timeline = cronología

figure-input-delay = Respuesta
figure-before = era { $value }

figure-dry = Búfer vacío
figure-corrections = Corrección
figure-fps = FPS
figure-ping = Ping
figure-delay = Retardo
figure-jitter = Jitter
figure-loss = Pérdida
figure-transport = Transporte
figure-buffer = Búfer
figure-down = Bajada
figure-up = Subida
figure-step = Paso medio
figure-jank = Tirones

figure-unit-ms = { $value } ms
figure-unit-px = { $value } px
figure-unit-percent = { $value } %
figure-unit-rate = { $value } B/s

histogram-title = Píxeles recorridos por fotograma al andar. Fotogramas: { $frames }
histogram-caption = px/fotograma · { $percent } % tirones
histogram-empty = Anda para llenarlo
