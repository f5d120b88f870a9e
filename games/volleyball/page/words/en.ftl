volleyball-title = Volleyball
volleyball-blurb = Two or four blobs, one ball and a beach. Keep it off your sand.
volleyball-invitation = Join my game of volleyball
volleyball-team-size = Players a side
volleyball-points = Points to win
# The lead that a win needs.
volleyball-win-by = Win by
volleyball-jump = Jump
volleyball-how-keys = Move with { $move }. Jump with { $jump }, and hold it to go higher.
volleyball-how-phone = On a phone, use one thumb to move and one to jump.
volleyball-how-win = Land the ball on the other side. Your side gets three touches.

volleyball-score = Score
volleyball-touches = { $touches } of { $most } touches
# In a small bubble over one's own blob.
volleyball-you = YOU
volleyball-keys = { $move } to move, { $jump } to jump
volleyball-serve = Your serve: jump into the ball
volleyball-your-point = Your point!
# The name is a player's or a team's.
volleyball-point = { $name } scores
