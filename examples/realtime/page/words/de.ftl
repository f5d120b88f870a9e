demo-realtime-title = Demo realtime
demo-realtime-blurb = Schubs dein Gegenüber vom Eis, bevor es schmilzt.
demo-realtime-invitation = Spiel mit mir Demo realtime
demo-realtime-points = Punkte zum Sieg
demo-realtime-dash = Sprinten
demo-realtime-how-keys = Rutsch mit den Pfeiltasten und sprinte mit der Leertaste.
demo-realtime-how-win = Wer ins Wasser fällt, gibt einen Punkt ab.
