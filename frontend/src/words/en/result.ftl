# The card that follows a match.

result-label = Result
result-over = Match over
result-scores = Scores
# In place of one’s own name, beside a score.
result-you = You
result-more = and { $count } more
result-more-shared = and { $count } more shared a seat
# Names follow, each with a number.
result-tally = Wins so far:
result-next = Next to play: { $names }
result-replay = Watch the replay
result-rematch = Rematch
result-next-match = Next match
result-lobby = Lobby
