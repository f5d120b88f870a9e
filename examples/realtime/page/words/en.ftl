demo-realtime-title = Demo realtime
demo-realtime-blurb = Barge your rival off the ice before it melts.
# The title of a link's preview.
demo-realtime-invitation = Join my game of demo-realtime
demo-realtime-points = Points to win
demo-realtime-dash = Dash
demo-realtime-how-keys = Slide with the arrows, and dash with Space.
demo-realtime-how-win = Whoever falls in gives up a point.
