//! Looks ahead by whole turns, on a budget of steps tried.

use super::pitch::{Landing, Pitch, SPOTS, Spot, index};
use kickabout_game::{Rng, Seat};

const WIN: i32 = 10_000;

pub(super) struct Skill {
    /// How many turns to look at, the mover's own included.
    pub depth: u8,
    /// How many ways through each point are tried for the mover's own turn. A longer way to the
    /// same place can be better, for the lines that it takes from the opponent.
    pub routes: u8,
    /// The mover's turns of more steps than this are overlooked, unless all shorter ones lose.
    pub sight: Option<usize>,
    /// The most by which a turn is misjudged, in the units of [`Pitch::advance`].
    pub error: u32,
    /// Once this many steps have been tried, the look that is under way is dropped.
    pub budget: usize,
}

struct Node {
    pitch: Pitch,
    parent: usize,
    landing: Landing,
}

/// Ways to play one turn, as a tree of steps with the shortest first. The root is node 0.
struct Turns(Vec<Node>);

impl Turns {
    /// Holds a way to every point where the turn can end, in at most `8 * SPOTS * routes` steps.
    fn new(pitch: Pitch, routes: u8) -> Turns {
        let mut nodes = Vec::with_capacity(64);
        nodes.push(Node { pitch, parent: 0, landing: Landing::Bounce });
        let mut visits = [0; SPOTS];
        let mut parent = 0;
        while let Some(node) = nodes.get(parent) {
            let visits = &mut visits[index(node.pitch.ball)];
            if node.landing == Landing::Bounce && *visits < routes {
                *visits += 1;
                let from = node.pitch;
                nodes.extend(from.exits().map(|exit| {
                    let mut pitch = from;
                    let landing = pitch.take(exit);
                    Node { pitch, parent, landing }
                }));
            }
            parent += 1;
        }
        Turns(nodes)
    }

    fn first(&self, landing: Landing) -> Option<usize> {
        self.0.iter().position(|node| node.landing == landing)
    }

    /// The nodes that end the turn without losing.
    fn safe(&self, seat: Seat) -> impl Iterator<Item = usize> {
        let safe = [Landing::Rest, Landing::GoalFor(seat)];
        (0..self.0.len()).filter(move |&node| safe.contains(&self.0[node].landing))
    }

    fn keep_within(&mut self, sight: usize, seat: Seat) {
        let length = |node| self.steps_to(node).len();
        let sight = sight.max(self.safe(seat).next().map_or(0, length));
        let seen = (0..self.0.len()).take_while(|&node| length(node) <= sight).count();
        self.0.truncate(seen);
    }

    /// The nodes that hand the ball over, with the furthest forward first.
    fn rests(&self, seat: Seat) -> Vec<usize> {
        let mut rests: Vec<_> =
            (0..self.0.len()).filter(|&node| self.0[node].landing == Landing::Rest).collect();
        rests.sort_by_key(|&node| -self.0[node].pitch.advance(seat));
        rests
    }

    fn steps_to(&self, mut node: usize) -> Vec<Spot> {
        let mut steps = Vec::new();
        while node != 0 {
            steps.push(self.0[node].pitch.ball);
            node = self.0[node].parent;
        }
        steps.reverse();
        steps
    }
}

/// The steps of the best turn that was found. It is empty if every turn loses at once.
pub(super) fn plan(pitch: Pitch, seat: Seat, skill: &Skill, rng: &mut Rng) -> Vec<Spot> {
    let mut turns = Turns::new(pitch, skill.routes);
    if let Some(sight) = skill.sight {
        turns.keep_within(sight, seat);
    }
    if let Some(goal) = turns.first(Landing::GoalFor(seat)) {
        return turns.steps_to(goal);
    }
    let mut choices: Vec<_> = turns
        .rests(seat)
        .into_iter()
        .map(|node| (node, rng.below(skill.error + 1) as i32))
        .collect();
    let mut budget = skill.budget;
    'deeper: for replies in 0..skill.depth {
        let mut best = -2 * WIN;
        for place in 0..choices.len() {
            let (node, error) = choices[place];
            let window = [-2 * WIN, error - best];
            let Some(theirs) = value(&turns.0[node].pitch, 1 - seat, replies, window, &mut budget)
            else {
                break 'deeper;
            };
            // The last look's best goes first, so even an unfinished look only improves on it.
            if error - theirs > best {
                best = error - theirs;
                choices[..=place].rotate_right(1);
            }
        }
        if best.abs() > WIN / 2 {
            break;
        }
    }
    choices.first().map_or_else(Vec::new, |&(node, _)| turns.steps_to(node))
}

/// What the position is worth to `seat`, who is to move, by alpha-beta. `None` when out of budget.
fn value(
    pitch: &Pitch,
    seat: Seat,
    depth: u8,
    [mut best, enough]: [i32; 2],
    budget: &mut usize,
) -> Option<i32> {
    if depth == 0 {
        return Some(pitch.advance(seat));
    }
    let turns = Turns::new(*pitch, 1);
    *budget = budget.checked_sub(turns.0.len())?;
    // A win is better the sooner it comes.
    let win = WIN + i32::from(depth);
    if turns.first(Landing::GoalFor(seat)).is_some() {
        return Some(win);
    }
    best = best.max(-win);
    for node in turns.rests(seat) {
        if best >= enough {
            break;
        }
        let theirs = value(&turns.0[node].pitch, 1 - seat, depth - 1, [-enough, -best], budget)?;
        best = best.max(-theirs);
    }
    Some(best)
}

/// The first step of the shortest turn that does not lose at once.
pub(super) fn shortest_safe_step(pitch: Pitch, seat: Seat) -> Option<Spot> {
    let turns = Turns::new(pitch, 1);
    let turns_with_steps = turns.safe(seat).map(|node| (node, turns.steps_to(node)));
    let (_, steps) = turns_with_steps
        .min_by_key(|(node, steps)| (steps.len(), -turns.0[*node].pitch.advance(seat)))?;
    steps.first().copied()
}
