//! Whole events, with entrants who come and go at random.

use std::collections::{BTreeMap, BTreeSet};

use kickabout_game::{Reason, Rng};
use kickabout_protocol::{MatchPlayer, NextStep, Standing};

use super::*;

const LONGEST_MATCH_MS: u32 = 40_000;

struct Evening {
    event: Event,
    rng: Rng,
    now: Millis,
    availability: BTreeMap<PlayerId, Availability>,
    /// Each with when it ends.
    in_play: Vec<(Millis, Vec<PlayerId>)>,
    stored: Vec<MatchOver>,
    /// One result in this many is a draw, and one is abandoned. 0 for none.
    oddity: u32,
}

fn person(number: usize) -> Player {
    Player { id: number.to_string(), name: format!("Friend {number}"), bot: false }
}

impl Evening {
    fn new(format: Format, count: usize, table_size: u8, seed: u64) -> Evening {
        let settings = FormatSettings { format, minutes: 5, table_size, break_seconds: 10 };
        let shape = Shape { team_size: 1, fewest: 2, table: table_size };
        Evening {
            event: Event::new(
                settings,
                shape,
                sides((0..count).map(|it| (person(it), None)).collect(), 1),
            ),
            rng: Rng::from_number(seed),
            now: 0,
            availability: (0..count).map(|it| (person(it).id, Availability::Here)).collect(),
            in_play: Vec::new(),
            stored: Vec::new(),
            oddity: 0,
        }
    }

    fn advance(&mut self) {
        for players in self.event.advance(self.now, |id| self.availability[id]) {
            let players = players.concat();
            for id in &players {
                assert_eq!(self.availability[id], Availability::Here, "{id} is not here");
                assert!(self.in_play.iter().all(|(_, it)| !it.contains(id)), "{id} at two tables");
            }
            assert!((2..=self.event.field.seats.1).contains(&players.len()));
            let length = 1 + self.rng.below(LONGEST_MATCH_MS);
            self.in_play.push((self.now + Millis::from(length), players));
        }
    }

    fn finish(&mut self, index: usize, scores: Vec<u32>, reason: Reason) {
        let (_, players) = self.in_play.remove(index);
        let best = scores.iter().max().filter(|_| reason == Reason::Finished);
        let winners: Vec<_> = (0..).zip(&scores).filter(|(_, it)| Some(*it) == best).collect();
        let winners = if let [(seat, _)] = winners[..] { vec![seat] } else { Vec::new() };
        let player = |player| MatchPlayer { player, ..MatchPlayer::default() };
        let players = players.into_iter().map(player).collect();
        let (id, game, stored) = Default::default();
        let result = MatchOver { id, game, players, scores, winners, reason, stored };
        self.event.record(&result, self.now);
        self.stored.push(result);
        self.advance();
    }

    /// Goes to the next end of a match or deadline. Gives false once it is over.
    fn step(&mut self) -> bool {
        self.advance();
        if self.event.is_over() {
            return false;
        }
        let ends = self.in_play.iter().map(|&(at, _)| at);
        self.now = ends.chain(self.event.deadline()).min().expect("it waits for nothing");
        if let Some(index) = self.in_play.iter().position(|&(at, _)| at == self.now) {
            let mut scores: Vec<_> = (0..self.in_play[index].1.len() as u32).collect();
            self.rng.shuffle(&mut scores);
            match (self.oddity > 0).then(|| self.rng.below(self.oddity)) {
                Some(0) => self.finish(index, vec![1; scores.len()], Reason::Finished),
                Some(1) => self.finish(index, scores, Reason::Abandoned),
                _ => self.finish(index, scores, Reason::Finished),
            }
        }
        true
    }

    fn play_out(mut self) -> Evening {
        while self.step() {}
        self
    }

    fn standings(&self) -> Vec<Standing> {
        self.event.standings().0
    }

    fn pairs(&self) -> Vec<BTreeSet<&str>> {
        self.stored.iter().map(|it| it.players.iter().map(|it| &*it.player).collect()).collect()
    }

    fn set(&mut self, id: &str, availability: Availability) {
        self.availability.insert(id.into(), availability);
    }

    fn assert_standings_follow_from_matches(&self) {
        let standings = self.standings();
        for row in &standings {
            let (mut played, mut won, mut drawn) = (0, 0, 0);
            for result in self.stored.iter().filter(|it| it.reason != Reason::Abandoned) {
                let seats = (0..).zip(&result.players);
                for (seat, _) in seats.filter(|(_, it)| it.player == row.player) {
                    played += 1;
                    won += u32::from(result.winners.contains(&seat));
                    drawn += u32::from(result.winners.is_empty());
                }
            }
            assert_eq!((row.played, row.won, row.drawn), (played, won, drawn));
            if self.event.format() != Format::Knockout {
                assert_eq!(row.points, 2 * (won + row.walkovers) + drawn);
            }
        }
        assert_eq!(standings[0].rank, 1);
        assert!(standings.is_sorted_by(|a, b| a.points >= b.points && a.rank <= b.rank));
    }
}

#[test]
fn whoever_comes_and_goes_it_ends_and_its_standings_follow_from_its_matches() {
    let counts = (2..=20).chain([31, 32, 33, 64, 127, 128]);
    for (seed, count) in (0..).zip(counts) {
        let tables = [(Format::Arena, 2), (Format::Arena, 5), (Format::RoundRobin, 2)];
        for (format, size) in
            tables.into_iter().chain([2, 3, 4, 7].map(|it| (Format::Knockout, it)))
        {
            let mut evening = Evening { oddity: 8, ..Evening::new(format, count, size, seed) };
            // Most of a large round robin's 8,128 matches would show nothing new.
            for step in 0.. {
                if step == 600 {
                    (6..count).for_each(|it| evening.set(&person(it).id, Availability::Left));
                } else if step < 600 && evening.rng.below(4) == 0 {
                    let who = person(evening.rng.below(count as u32 + 2) as usize);
                    let all = [Availability::Here, Availability::Away, Availability::Left];
                    let state = all[evening.rng.below(5).saturating_sub(2) as usize];
                    evening.event.enter(who.clone());
                    evening.set(&who.id, state);
                } else if step % 50 == 0 {
                    let saved = serde_json::to_string(&evening.event).unwrap();
                    evening.event = serde_json::from_str(&saved).unwrap();
                }
                assert!(step < 20_000, "{format:?} of {count} does not end");
                if !evening.step() {
                    break;
                }
            }
            assert!(evening.in_play.is_empty());
            evening.assert_standings_follow_from_matches();
            if format == Format::RoundRobin {
                let pairs = evening.pairs();
                assert_eq!(pairs.iter().collect::<BTreeSet<_>>().len(), pairs.len());
            }
        }
    }
}

#[test]
fn in_a_round_robin_each_pair_meets_once_as_soon_as_both_are_free_with_sides_balanced() {
    for count in (2..=13).chain([32]) {
        let mut evening = Evening::new(Format::RoundRobin, count, 2, count as u64);
        evening.advance();
        assert_eq!(evening.in_play.len(), count / 2);
        while evening.step() {
            let (free, Plan::RoundRobin(table)) = (evening.event.field.free(), &evening.event.plan)
            else {
                unreachable!()
            };
            assert!(free.iter().all(|&own| table.unmet(own).all(|it| !free.contains(&it))));
        }
        let pairs = evening.pairs();
        assert_eq!(pairs.len(), count * (count - 1) / 2);
        assert_eq!(pairs.iter().collect::<BTreeSet<_>>().len(), pairs.len());
        assert!(evening.event.field.entrants.iter().all(|it| it.first_seats.abs() <= 1));
    }
}

#[test]
fn a_knockout_of_any_size_has_one_winner_and_byes_only_in_its_first_round() {
    for count in 2..=128 {
        let evening = Evening::new(Format::Knockout, count, 2, count as u64).play_out();
        let (standings, bracket) = evening.event.standings();
        assert_eq!(evening.stored.len(), count - 1);
        assert_eq!((standings[0].rank, standings[1].rank), (1, 2));
        assert_eq!(standings[0].won, standings[0].played);
        assert!(standings[1..].iter().all(|row| row.won + 1 == row.played));
        assert!(bracket[1..].iter().flatten().all(|table| table.players.len() == 2));
        assert_eq!(bracket.last().unwrap()[0].through, [0]);
    }
}

#[test]
fn the_better_half_goes_on_and_those_level_across_the_cut_play_again() {
    let mut evening = Evening::new(Format::Knockout, 8, 4, 1);
    evening.advance();
    let (first, second) = (evening.in_play[0].1.clone(), evening.in_play[1].1.clone());
    evening.finish(0, vec![9, 5, 5, 1], Reason::Finished);
    evening.finish(0, vec![1, 2, 3, 4], Reason::Finished);
    evening.step();
    evening.advance();
    assert_eq!(evening.in_play[0].1.iter().collect::<BTreeSet<_>>(), [&first[1], &first[2]].into());
    let winner = evening.in_play[0].1[0].clone();
    evening.finish(0, vec![1, 0], Reason::Finished);
    let evening = evening.play_out();
    let finalists = [&*first[0], &*winner, &*second[2], &*second[3]];
    assert_eq!(evening.pairs()[3..], [finalists.into()]);
    let ranks: Vec<_> = evening.standings().iter().map(|row| row.rank).collect();
    assert_eq!(ranks, [1, 2, 3, 4, 5, 5, 5, 5]);
}

#[test]
fn a_drawn_knockout_match_is_played_again_but_not_for_ever() {
    let evening = Evening { oddity: 1, ..Evening::new(Format::Knockout, 2, 2, 1) }.play_out();
    assert_eq!(evening.stored.len(), 4);
    assert_ne!(evening.stored[0].players, evening.stored[1].players, "they change sides");
    assert_eq!(evening.standings().iter().map(|row| row.rank).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn an_absent_entrant_gets_the_grace_and_then_gives_a_walkover() {
    for format in [Format::RoundRobin, Format::Knockout] {
        let mut evening = Evening::new(format, 2, 2, 1);
        evening.set("1", Availability::Away);
        evening.advance();
        let at = Some(GRACE_MS);
        let expected = Outlook { step: NextStep::Walkover, opponents: vec!["1".into()], at };
        assert_eq!(evening.event.outlook("0"), expected);
        assert_eq!(evening.event.outlook("1").step, NextStep::Called);

        let mut back = Evening { event: evening.event.clone(), ..Evening::new(format, 2, 2, 1) };
        back.now = GRACE_MS - 1;
        assert_eq!(back.play_out().stored.len(), 1);

        let evening = evening.play_out();
        let first = &evening.standings()[0];
        assert_eq!((evening.now, evening.stored.len()), (GRACE_MS, 0));
        assert_eq!((&*first.player, first.walkovers, first.played), ("0", 1, 0));
    }
}

#[test]
fn nobody_gets_a_walkover_from_someone_whom_they_removed() {
    for format in [Format::RoundRobin, Format::Knockout] {
        let mut evening = Evening::new(format, 2, 2, 1);
        evening.event.note_removal("1", "0");
        evening.set("1", Availability::Left);
        assert!(evening.play_out().standings().iter().all(|row| row.points == 0));
    }
}

#[test]
fn an_arena_pairs_neighbours_in_the_standings_and_avoids_a_rematch() {
    for count in [3, 4, 6, 7, 12, 40] {
        let mut evening = Evening::new(Format::Arena, count, 2, count as u64);
        // No match outlasts the patience, so a rematch can always be helped.
        while {
            evening.in_play.iter_mut().for_each(|(at, _)| *at = (*at).min(evening.now + 15_000));
            evening.step()
        } {}
        let mut last = BTreeMap::new();
        for pair in evening.pairs() {
            for id in &pair {
                assert_ne!(last.insert(*id, pair.clone()), Some(pair.clone()), "among {count}");
            }
        }
        let played: Vec<_> = evening.standings().iter().map(|row| row.played).collect();
        assert!(played.iter().all(|&it| it >= 5), "someone waited too often: {played:?}");
    }

    let mut evening = Evening::new(Format::Arena, 4, 2, 1);
    for (entrant, points) in evening.event.field.entrants.iter_mut().zip([8, 0, 2, 6]) {
        entrant.points = points;
    }
    evening.advance();
    assert_eq!(evening.in_play[0].1, ["0", "3"]);
}

#[test]
fn no_match_is_promised_for_after_an_arena_has_closed() {
    for (ended_at, step) in [(289_999, NextStep::Paired), (290_000, NextStep::Waiting)] {
        let mut evening = Evening::new(Format::Arena, 2, 2, 1);
        evening.advance();
        evening.now = ended_at;
        evening.finish(0, vec![1, 0], Reason::Finished);
        assert_eq!(evening.event.outlook("0").step, step);
    }
}

#[test]
fn two_alone_in_an_arena_play_on_after_each_break_until_its_time_is_up() {
    let mut evening = Evening::new(Format::Arena, 2, 2, 1);
    evening.advance();
    evening.finish(0, vec![1, 0], Reason::Finished);
    let expected =
        Outlook { step: NextStep::Paired, opponents: vec!["1".into()], at: Some(10_000) };
    assert_eq!(evening.event.outlook("0"), expected);
    let evening = evening.play_out();
    assert!((300_000..=300_000 + Millis::from(LONGEST_MATCH_MS)).contains(&evening.now));
}

#[test]
fn a_tie_in_a_round_robin_is_parted_by_the_matches_between_those_who_are_level() {
    let mut evening = Evening::new(Format::RoundRobin, 4, 2, 1);
    // 1 and 2 win twice, and 0 and 3 once.
    let wins = [("2", "1"), ("2", "0"), ("1", "0"), ("1", "3"), ("3", "2"), ("0", "3")];
    while evening.stored.len() < wins.len() {
        evening.advance();
        let Some((_, players)) = evening.in_play.first() else {
            evening.now = evening.event.deadline().unwrap();
            continue;
        };
        let first_wins = wins.contains(&(&players[0], &players[1]));
        evening.finish(0, vec![first_wins.into(), (!first_wins).into()], Reason::Finished);
    }
    let rows = evening.standings().into_iter().map(|row| (row.player, row.results.unwrap()));
    let expected = [("2", "xwwl"), ("1", "lxww"), ("0", "llxw"), ("3", "wllx")];
    assert!(rows.eq(expected.map(|(id, results)| (id.into(), results.into()))));
}
