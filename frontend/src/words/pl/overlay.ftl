preset-baseline = Bazowy
preset-default = Stabilny
preset-responsive = Szybki
preset-custom = Własny

flag-title-clock_sync = Zgranie zegara
flag-about-clock_sync = Ustawia twój zegar według najszybszego z ostatnich pingów, by wolne pakiety go nie cofały.
flag-title-adaptive_buffer = Zmienny bufor
flag-about-adaptive_buffer = Opóźnia obraz tylko o tyle, ile wymaga twoje łącze, a nie zawsze o 100 ms.
flag-title-prediction = Przewidywanie
flag-about-prediction = Porusza cię od razu po naciśnięciu klawisza, bez czekania na serwer.
flag-title-lag_compensation = Kompensacja lagu
flag-about-lag_compensation = Zalicza odbicie, które na twoim ekranie było na czas, nawet gdy dotrze do serwera za późno.
flag-title-ball_snap = Przeskok piłki
flag-about-ball_snap = Po odbiciu przez rywala przenosi piłkę od razu na właściwe miejsce, zamiast robić to płynnie.
flags-none = Wszystko wyłączone

overlay-region = Panel diagnostyczny
overlay-presets = Gotowe ustawienia
overlay-rings = Kółka na pozycjach z serwera
overlay-add = Dodaj do łącza, w każdą stronę
overlay-added-delayMs = Dodane opóźnienie
overlay-added-jitterMs = Dodany jitter
overlay-added-lossPct = Dodane straty
overlay-smoothing = Wygładzanie
smoothing-none = brak
smoothing-extrapolate = ekstrapolacja
smoothing-buffered = bufor
smoothing-timeline = oś czasu

figure-input-delay = Czas reakcji
figure-before = było { $value }

figure-dry = Pusty bufor
figure-corrections = Korekty
figure-fps = FPS
figure-ping = Ping
figure-delay = Opóźn.
figure-jitter = Jitter
figure-loss = Straty
figure-transport = Transport
figure-buffer = Bufor
figure-down = Odbiór
figure-up = Wysyłanie
figure-step = Średni krok
figure-jank = Zacięcia

figure-unit-ms = { $value } ms
figure-unit-px = { $value } px
figure-unit-percent = { $value }%
figure-unit-rate = { $value } B/s

histogram-title = Piksele przebyte w każdej klatce chodu. Klatki: { $frames }
histogram-caption = px na klatkę · { $percent }% zacięć
histogram-empty = Idź, by go wypełnić
