football-title = Football
football-blurb = Paper soccer. Bounce from line to line, into the goal.
football-invitation = Join my game of football
football-how-step = Step the ball to a marked point. No line can be drawn twice.
football-how-bounce = Land on a line or the border and you bounce: step again.
football-how-win = Reach the goal at the top to win. An own goal or a dead end loses.
football-how-keys = Keys: { $keys }, or the number pad. Or aim with the arrows and press Enter.
football-how-own-keys = Keys: { $keys }. Or aim with the arrows and press Enter.

# Each is a $way, or one of the $steps, in the messages below.
football-way-up = up
football-way-down = down
football-way-left = left
football-way-right = right
football-way-up-left = up left
football-way-up-right = up right
football-way-down-left = down left
football-way-down-right = down right
football-go = Go { $way }
football-step = Step { $way }
football-steps = Steps
football-or-arrows = or arrows + Enter

# Written in the goal to aim for. It and the next have room for about 10 letters.
football-score-here = Score
football-your-goal = Your goal
football-again = Step again
football-bounce = Bounce
football-timed-out = Moved by the clock
football-end-goal = Goal!
football-end-own_goal = Own goal!
football-end-stuck = Dead end!

# The rest is only read aloud.

football-pitch = Pitch.
football-ball-at-centre = The ball is at the centre.
football-ball = The ball is { $offsets } from the centre.
football-offset =
    { $way ->
        [up] { $count } up
        [down] { $count } down
        [left] { $count } left
       *[right] { $count } right
    }
football-you-stepped = You stepped { $steps }.
# The name is a player's, or one of the two clocks below.
football-stepped = { $name } stepped { $steps }.
football-then = { $before }, then { $next }
football-your-clock = Your clock
football-clock = { $name }’s clock
