//! Two shards, and the connections that pass between them.

use kickabout_game::Registry;
use serde_json::{Value, json};

use super::party::Party;
use crate::RoomCode;
use crate::shard::{Load, Trigger};

const NAMES: [&str; 6] = ["0", "1", "2", "3", "4", "5"];

pub struct Pair(Party);

impl Pair {
    /// Client `n` starts on shard `n % 2`.
    pub fn new(clients: usize) -> Pair {
        let mut party = Party::on(Registry::default().with(kickabout_volleyball::GAME), 2);
        NAMES[..clients].iter().for_each(|name| party.connect(name));
        Pair(party)
    }

    /// Gives the last thing that the sender has heard.
    pub fn say(&mut self, client: usize, message: Value) -> Value {
        self.0.refusal(NAMES[client], message);
        self.last_heard(client)
    }

    fn last_heard(&self, client: usize) -> Value {
        self.0.last_heard(NAMES[client])
    }

    pub fn create(&mut self, client: usize) -> Value {
        self.say(client, json!({"type": "CREATE_ROOM", "game": "volleyball"}))
    }

    fn join(&mut self, client: usize, room: &Value) -> Value {
        self.say(client, json!({"type": "JOIN_ROOM", "room": room["room"]}))
    }

    fn load(&mut self, shard: usize, percent: u8, lightest: (usize, u8)) {
        self.0
            .server
            .handle(shard, Trigger::Load(Load { percent, recent_percent: percent, lightest }));
    }
}

fn members(room: &Value) -> usize {
    room["members"].as_array().unwrap().len()
}

fn shard_of(room: &Value) -> usize {
    room["room"].as_str().unwrap().parse::<RoomCode>().unwrap().shard(2)
}

#[test]
fn joining_a_room_on_another_shard_leaves_the_last() {
    let mut pair = Pair::new(4);
    let (even, odd) = (pair.create(0), pair.create(1));
    assert_eq!((shard_of(&even), shard_of(&odd)), (0, 1));
    assert_eq!(members(&pair.join(3, &even)), 2);
    assert_eq!(members(&pair.join(3, &odd)), 2);
    assert_eq!(members(&pair.last_heard(0)), 1);
    pair.say(3, json!({"type": "CHAT", "text": "here"}));
    assert_eq!(pair.last_heard(1)["text"], "here");
}

#[test]
fn a_refusal_from_another_shard_leaves_a_member_where_they_were() {
    let mut pair = Pair::new(2);
    let (_, odd) = (pair.create(0), pair.create(1));
    pair.say(1, json!({"type": "SET_LOCKED", "locked": true}));
    assert_eq!(pair.join(0, &odd)["code"], "room_locked");
    pair.say(1, json!({"type": "LEAVE_ROOM"}));
    assert_eq!(pair.join(0, &odd)["code"], "unknown_room");
    assert_eq!(pair.say(0, json!({"type": "CHAT", "text": "still here"}))["text"], "still here");
}

#[test]
fn a_busy_shard_sends_new_rooms_to_another_and_refuses_them_when_all_are_busy() {
    let mut pair = Pair::new(6);
    let first = pair.create(0);
    pair.load(0, 80, (1, 79));
    pair.load(1, 79, (1, 79));
    assert_eq!(shard_of(&pair.create(2)), 1);

    (0..2).for_each(|shard| pair.load(shard, 80, (0, 80)));
    let refusal = pair.create(3);
    assert_eq!(refusal["code"], "server_full");
    assert!(refusal["message"].as_str().unwrap().contains("too busy"));
    assert_eq!(members(&pair.join(3, &first)), 2);
}
