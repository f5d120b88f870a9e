bomber-title = Bomber
bomber-blurb = Blast through the crates and be the last one standing. Up to 64 can play.
bomber-invitation = Join my game of bomber
bomber-rounds = Rounds to win
bomber-teams = Teams
bomber-no-teams = none
bomber-arena = Arena
bomber-classic = classic
bomber-medium = medium
bomber-large = large
bomber-drop = Drop a bomb
bomber-how-keys = Walk with { $walk }, and drop a bomb with { $drop }. On a phone, use the pad and the bomb button.
bomber-how-bombs = A bomb bursts in a cross and sets off others. Hide round a corner.
bomber-how-crates = Crates hold extra bombs, longer flames and more speed.
bomber-how-win = The last one alive, or the last team, wins the round. Flames hurt team-mates too.
bomber-how-walls = After two minutes the walls close in. At the very end they spare whoever has stood longest on their tile.
bomber-how-arenas = The classic arena seats 8, the medium one 16 and the large one 64.

bomber-rounds-won = Rounds won
bomber-out = out
bomber-alive = Alive
bomber-alive-of = { $count } of { $all } alive
# Read aloud between a team's "3/4" and its score.
bomber-between-counts = alive, rounds won:
bomber-powers = Power-ups
bomber-your-powers = Your power-ups
bomber-power-bombs = Bombs
bomber-power-flame = Flame
bomber-power-speed = Speed
bomber-map = Map of the arena
bomber-following = Following
bomber-previous = Previous player
bomber-next = Next player
# It has room for about 12 letters.
bomber-you-are-out = You are out

bomber-round = Round { $round }
bomber-target =
    { $rounds ->
        [one] First to win a round
       *[other] First to win { $rounds } rounds
    }
bomber-keys = { $walk } to walk, { $drop } for a bomb
bomber-walls-in = Walls in { $time }
bomber-walls-now = Walls closing!
bomber-walls-warning = The walls are closing in
bomber-no-winner = Nobody survived
bomber-you-win = You win the round
bomber-player-wins = { $name } wins the round
bomber-your-team-wins = Your team wins the round
bomber-team-wins = { $team } wins the round
