//! Seats, the queue, the host's role and capacity follow who is really there.

use kickabout_protocol::{ErrorCode, NoticeKind, Phase, ServerMessage};
use serde_json::json;

use super::party::Party;
use crate::shard::AdminAct;

impl Party {
    pub fn notices(&self, name: &str) -> Vec<(NoticeKind, String)> {
        self.received(name, |message| match message {
            ServerMessage::Notice(it) => Some((it.kind, it.name.clone().unwrap_or_default())),
            _ => None,
        })
    }

    fn try_join(&mut self, name: &'static str) -> Option<ErrorCode> {
        self.connect(name);
        self.refusal(name, json!({"type": "JOIN_ROOM", "room": self.code}))
    }

    fn rooms_received(&self, name: &str) -> usize {
        self.received(name, |it| matches!(it, ServerMessage::Room(_)).then_some(())).len()
    }

    fn players(&self, name: &str) -> Vec<String> {
        self.room(name).current_match.unwrap().players.into_iter().map(|it| it.name).collect()
    }
}

fn visitors(count: usize) -> Vec<&'static str> {
    (0..count).map(|index| &*format!("Visitor {index}").leak()).collect()
}

#[test]
fn no_match_starts_with_someone_who_is_away() {
    for seconds in [1.0, 75.0] {
        let mut party = Party::lobby("volleyball", &["Ada", "Bea"]);
        party.drop_connection("Bea");
        party.advance(seconds);
        let before = party.room("Ada");
        assert_eq!(
            party.refusal("Ada", json!({"type": "START"})),
            Some(ErrorCode::NotEnoughPlayers)
        );
        assert_eq!(party.room("Ada"), before);
        assert_eq!(party.member("Ada", "Bea").seat.is_none(), seconds > 60.0);
        assert_eq!(party.member("Ada", "Bea").gone, seconds > 60.0);
        party.join("Cyd");
        party.command("Ada", "START");
        assert_eq!(party.players("Ada"), ["Ada", "Cyd"]);
        assert_eq!(party.room("Ada").queue, [party.id("Bea")]);
    }
}

#[test]
fn someone_who_was_gone_gets_a_free_seat_back() {
    let mut party = Party::lobby("volleyball", &["Ada", "Bea"]);
    party.drop_connection("Bea");
    party.advance(600.0);
    party.join("Bea");
    assert_eq!((party.seat("Bea"), party.member("Ada", "Bea").gone), (Some(1), false));
}

#[test]
fn someone_who_is_gone_gives_way_after_the_match_and_the_loser_need_not() {
    let mut party = Party::playing("football", &["Ada", "Bea", "Cyd"]);
    party.drop_connection("Bea");
    party.advance(61.0);
    party.command("Ada", "RESIGN");
    assert_eq!((party.seat("Ada"), party.seat("Cyd")), (Some(0), Some(1)));
}

#[test]
fn the_absent_make_room_unless_they_are_playing() {
    let mut party = Party::playing("football", &["Ada", "Bea"]);
    party.drop_connection("Bea");
    let visitors = visitors(126);
    visitors.iter().for_each(|name| party.join(name));
    assert_eq!(party.try_join("Cyd"), Some(ErrorCode::RoomFull));
    for name in visitors.iter().rev() {
        party.drop_connection(name);
        party.advance(0.01);
    }
    assert_eq!(party.try_join("Cyd"), None);
    let names: Vec<_> = party.room("Cyd").members.into_iter().map(|it| it.name).collect();
    assert_eq!((names.len(), &names[1][..], &names[126][..]), (128, "Bea", "Visitor 124"));
}

#[test]
fn a_guest_who_asks_becomes_host_unless_the_host_stirs() {
    let mut party = Party::lobby("cards", &["Ada", "Bea", "Cyd"]);
    let ask = |party: &mut Party| party.refusal("Cyd", json!({"type": "START"}));
    assert_eq!(ask(&mut party), Some(ErrorCode::NotHost));
    party.advance(119.0);
    party.say("Ada", json!({"type": "CHAT", "text": "one moment"}));
    party.advance(600.0);
    for _ in 0..12 {
        assert_eq!(ask(&mut party), Some(ErrorCode::NotHost));
        party.command("Ada", "GET_LINKS");
        party.advance(10.0);
    }
    assert_eq!(ask(&mut party), None);
    assert_eq!(party.room("Bea").phase, Phase::Playing);
    let kinds: Vec<_> = party.notices("Bea").into_iter().map(|(kind, _)| kind).collect();
    assert_eq!(kinds[1..], [NoticeKind::Asked, NoticeKind::Asked, NoticeKind::Host]);
}

#[test]
fn the_removed_stay_out_until_the_host_lets_them_in() {
    let mut party = Party::lobby("cards", &["Ada", "Bea", "Cyd", "Dan"]);
    party.drop_connection("Cyd");
    party.remove("Ada", "Bea");
    party.remove("Ada", "Cyd");
    let act = AdminAct::Remove(party.code.parse().unwrap(), party.id("Dan"));
    party.with_shard(|shard, cx| shard.administer(act, cx)).unwrap();
    party.restart();
    party.join("Ada");
    for name in ["Bea", "Cyd", "Dan"] {
        assert_eq!(party.try_join(name), Some(ErrorCode::Removed));
        assert_eq!(party.room("Ada").removed[0].name, name);
        party.say("Ada", json!({"type": "READMIT", "player": party.id(name)}));
        assert_eq!(party.try_join(name), None);
    }
    let readmit = json!({"type": "READMIT", "player": party.id("Cyd")});
    assert_eq!(party.refusal("Bea", readmit), Some(ErrorCode::NotHost));
}

#[test]
fn a_notice_says_who_came_went_or_became_host() {
    use NoticeKind::{Gone, Host, Joined, Left, Removed};
    let mut party = Party::lobby("cards", &["Ada", "Bea", "Cyd", "Dan"]);
    party.command("Ada", "ADD_BOT");
    party.remove("Ada", "Cyd");
    party.command("Dan", "LEAVE_ROOM");
    party.drop_connection("Ada");
    party.advance(60.0);
    let expected = [
        (Joined, "Cyd"),
        (Joined, "Dan"),
        (Removed, "Cyd"),
        (Left, "Dan"),
        (Gone, "Ada"),
        (Host, "Bea"),
    ];
    assert_eq!(party.notices("Bea"), expected.map(|(kind, name)| (kind, name.into())));
    assert_eq!(party.chat("Bea"), []);
}

#[test]
fn a_crowd_that_drops_or_returns_at_once_causes_few_messages() {
    let (mut party, crowd) = (Party::playing("volleyball", &["Ada", "Bea"]), visitors(64));
    crowd.iter().for_each(|name| party.watch(name));
    for returning in [false, true] {
        party.advance(1.0);
        let before = party.rooms_received("Ada");
        for name in &crowd {
            if returning {
                party.join(name);
                assert!(party.member(name, name).connected);
            } else {
                party.drop_connection(name);
            }
        }
        party.advance(0.25);
        assert_eq!(party.rooms_received("Ada") - before, 2);
        assert!(party.room("Ada").members[2..].iter().all(|it| it.connected == returning));
    }
}

#[test]
fn an_erased_player_goes_from_every_page_and_every_list() {
    let mut party = Party::playing("football", &["Ada", "Bea", "Cyd"]);
    party.say("Bea", json!({"type": "CHAT", "text": "hello"}));
    party.drop_connection("Bea");
    party.say("Ada", json!({"type": "GIVE_SEAT", "from": party.id("Bea"), "to": party.id("Cyd")}));
    party.remove("Ada", "Bea");
    let act = AdminAct::Erase(party.id("Bea"));
    party.with_shard(|shard, cx| shard.administer(act, cx)).unwrap();
    let notice = json!({"type": "NOTICE", "kind": "erased", "player": party.id("Bea")});
    assert_eq!(party.last_heard("Ada"), notice);
    let stored = party.store.rooms.values().next().unwrap();
    assert!(!format!("{:?} {:?} {}", party.room("Ada"), stored.chat, stored.state).contains("Bea"));
}
