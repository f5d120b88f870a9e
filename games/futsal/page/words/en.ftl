futsal-title = Futsal
futsal-blurb = Pass, shoot and play it off the walls. One to six a side.
futsal-invitation = Join my game of futsal
futsal-team-size = Players a side
futsal-goals = Goals to win
futsal-minutes = Minutes
futsal-kick = Kick
futsal-how-keys = Run with { $run }, and kick with { $kick }. On a phone, use the stick and the ball button.
futsal-how-ball = The ball goes straight away from you, so get behind it. Hold the kick to strike as soon as it is in reach.
futsal-how-walls = Walls stop the ball, but not you.
futsal-how-level = If the score is level when time is up, the next goal wins.

futsal-score = Score
futsal-you = you
futsal-golden = Golden goal
futsal-golden-news = Golden goal: the next one wins
# With no full stop, as are the two that follow it on its line.
futsal-target =
    { $goals ->
        [one] The first goal wins
       *[other] First to { $goals } goals
    }
futsal-shoot-left = You shoot to the left
futsal-shoot-right = You shoot to the right
futsal-keys = { $run } to run, { $kick } to kick
futsal-your-kick-off = Your kick-off
futsal-kick-off = { $team }’s kick-off
futsal-goal = Goal!
# The name is a player's or a team's.
futsal-scorer = { $name } scores
futsal-own-goal = Own goal by { $name }
futsal-replay = Replay
