preset-baseline = Baseline
preset-default = Steady
preset-responsive = Responsive
preset-custom = Custom

flag-title-clock_sync = Clock sync
flag-about-clock_sync = Sets your clock by the fastest recent ping, so slow packets do not drag it back.
flag-title-adaptive_buffer = Adaptive buffer
flag-about-adaptive_buffer = Holds the picture back only as long as your connection needs, not always 100 ms.
flag-title-prediction = Prediction
flag-about-prediction = Moves you the moment you press a key, without waiting for the server.
flag-title-lag_compensation = Lag compensation
flag-about-lag_compensation = Counts a touch that was in time on your screen, even if it reaches the server late.
flag-title-ball_snap = Ball snap
flag-about-ball_snap = Jumps the ball to its true place after an opponent's touch, instead of easing it.
flags-none = No flags

overlay-region = Debug overlay
overlay-presets = Presets
overlay-rings = Rings at the server's positions
# Heads the sliders that make one's own connection worse.
overlay-add = Add to my link, each way
overlay-added-delayMs = Added delay
overlay-added-jitterMs = Added jitter
overlay-added-lossPct = Added loss
overlay-smoothing = Smoothing
smoothing-none = none
smoothing-extrapolate = extrapolate
smoothing-buffered = buffered
smoothing-timeline = timeline

figure-input-delay = Input delay
# The input delay before the last change.
figure-before = was { $value }

# These have room for about 11 letters.

# The share of time in which the buffer was empty.
figure-dry = Time dry
figure-corrections = Corrections
figure-fps = FPS
figure-ping = Ping
figure-delay = Delay
figure-jitter = Jitter
figure-loss = Loss
figure-transport = Transport
figure-buffer = Buffer
# Bytes received, and then bytes sent.
figure-down = Down
figure-up = Up
figure-step = Mean step
# Frames in which movement stuttered.
figure-jank = Jank

figure-unit-ms = { $value } ms
figure-unit-px = { $value } px
figure-unit-percent = { $value }%
figure-unit-rate = { $value } B/s

histogram-title = Pixels moved in each of the last { $frames } frames of walking
histogram-caption = px per frame · { $percent }% jank
histogram-empty = Walk to fill this
