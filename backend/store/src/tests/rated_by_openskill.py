"""Prints rated_by_openskill.json: seeded matches, and the ratings that the openskill package gives them.

    pip install openskill && python rated_by_openskill.py > rated_by_openskill.json
"""

import json
import random

from openskill.models import BradleyTerryFull

model = BradleyTerryFull(mu=25, sigma=25 / 3, beta=25 / 6, tau=0)
rng = random.Random(1)
ratings = {player: model.rating() for player in "abcdefghijkl"}
matches = []
for _ in range(300):
    sides, size = rng.choice([(2, 1), (2, 1), (2, 2), (2, 3), (3, 2), (4, 1), (8, 1)])
    players = rng.sample(sorted(ratings), sides * size)
    teams = ["".join(players[side::sides]) for side in range(sides)]
    scores = [rng.randrange(4) for _ in teams]
    ranks = [sum(other > score for other in scores) for score in scores]
    rated = model.rate([[ratings[player] for player in team] for team in teams], ranks=ranks)
    for team, after in zip(teams, rated):
        ratings.update(zip(team, after))
    matches.append(" ".join(f"{team}:{score}" for team, score in zip(teams, scores)))
after = {player: [rating.mu, rating.sigma] for player, rating in ratings.items()}
print(json.dumps({"matches": matches, "ratings": after}))
