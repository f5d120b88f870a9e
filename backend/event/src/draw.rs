//! Who enters together.

use std::collections::BTreeMap;

use kickabout_game::Team;
use serde::{Deserialize, Serialize};

use crate::Player;

/// One player, or a team.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Side {
    pub team: Option<Team>,
    pub players: Vec<Player>,
}

/// Each player comes with the team that they picked, if any. The others fill those teams, the
/// smallest first, and as few more as it takes.
pub fn sides(players: Vec<(Player, Option<Team>)>, team_size: u8) -> Vec<Side> {
    if team_size == 1 {
        return players.into_iter().map(|(it, _)| Side { team: None, players: vec![it] }).collect();
    }
    let (count, mut teams) =
        (players.len().div_ceil(team_size.into()), BTreeMap::<_, Vec<_>>::new());
    let mut others = Vec::new();
    for (player, pick) in players {
        pick.map_or(&mut others, |team| teams.entry(team).or_default()).push(player);
    }
    let unused: Vec<_> = (0..Team::MAX).filter(|team| !teams.contains_key(team)).collect();
    let missing = count.saturating_sub(teams.len());
    teams.extend(unused.into_iter().take(missing).map(|team| (team, Vec::new())));
    for player in others {
        if let Some(smallest) = teams.values_mut().min_by_key(|team| team.len()) {
            smallest.push(player);
        }
    }
    teams.into_iter().map(|(team, players)| Side { team: Some(team), players }).collect()
}
