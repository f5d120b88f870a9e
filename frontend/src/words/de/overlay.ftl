preset-baseline = Basis
preset-default = Ruhig
preset-responsive = Direkt
preset-custom = Angepasst

flag-title-clock_sync = Uhrabgleich
flag-about-clock_sync = Stellt deine Uhr nach dem schnellsten der letzten Pings, damit langsame Pakete sie nicht zurückziehen.
flag-title-adaptive_buffer = Adaptiver Puffer
flag-about-adaptive_buffer = Hält das Bild nur so lange zurück, wie deine Verbindung es braucht, nicht immer 100 ms.
flag-title-prediction = Vorhersage
flag-about-prediction = Bewegt dich sofort beim Tastendruck, ohne auf den Server zu warten.
flag-title-lag_compensation = Lag-Ausgleich
flag-about-lag_compensation = Zählt eine Berührung, die auf deinem Bildschirm rechtzeitig war, auch wenn sie den Server zu spät erreicht.
flag-title-ball_snap = Ballsprung
flag-about-ball_snap = Setzt den Ball nach einer gegnerischen Berührung sofort an seinen wahren Ort, statt ihn hingleiten zu lassen.
flags-none = Alles aus

overlay-region = Debug-Anzeige
overlay-presets = Voreinstellungen
overlay-rings = Ringe an den Positionen des Servers
overlay-add = Zu meiner Leitung dazu, je Richtung
overlay-added-delayMs = Zusätzliche Latenz
overlay-added-jitterMs = Zusätzlicher Jitter
overlay-added-lossPct = Zusätzlicher Verlust
overlay-smoothing = Glättung
smoothing-none = keine
smoothing-extrapolate = extrapoliert
smoothing-buffered = gepuffert
smoothing-timeline = Zeitachse

figure-input-delay = Eingabelatenz
figure-before = war { $value }

figure-dry = Puffer leer
figure-corrections = Korrekturen
figure-fps = FPS
figure-ping = Ping
figure-delay = Latenz
figure-jitter = Jitter
figure-loss = Verlust
figure-transport = Transport
figure-buffer = Puffer
figure-down = Empfangen
figure-up = Gesendet
figure-step = Ø Schritt
figure-jank = Ruckler

figure-unit-ms = { $value } ms
figure-unit-px = { $value } px
figure-unit-percent = { $value } %
figure-unit-rate = { $value } B/s

histogram-title = Bewegte Pixel je Bild beim Gehen. Bilder: { $frames }
histogram-caption = px je Bild · { $percent } % Ruckler
histogram-empty = Füllt sich beim Gehen
