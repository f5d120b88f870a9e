//! Two shards, and the connections that pass between them.

use std::collections::BTreeMap;

use kickabout_games::Rng;
use kickabout_protocol::{Frame, decode, encode};
use serde_json::{Value, json};

use crate::effect::{ConnectionId, Context, Effect, Entropy, Now};
use crate::room::RoomCode;
use crate::shard::{Event, Load, Settings, Shard, Transport};

struct Pair {
    shards: [Shard; 2],
    /// By connection: its shard, and what it has been sent.
    guests: BTreeMap<u64, (usize, Vec<Value>)>,
    entropy: Entropy,
}

impl Pair {
    /// Connection `n` starts on shard `n % 2`.
    fn new(guests: u64) -> Pair {
        let settings = Settings { room_idle_ms: 60_000.0, max_rooms: 10, udp: true, shards: 2 };
        let mut rng = Rng::from_number(1);
        let mut pair = Pair {
            shards: [0, 1].map(|index| Shard::new(index, settings)),
            guests: (0..guests).map(|id| (id, (id as usize % 2, Vec::new()))).collect(),
            entropy: Box::new(move || rng.seed()),
        };
        for id in 0..guests {
            pair.handle(id as usize % 2, Event::Connected(ConnectionId(id)));
            pair.say(id, json!({"type": "HELLO"}));
        }
        pair
    }

    fn handle(&mut self, shard: usize, event: Event) {
        let (now, mut effects) = (Now { ms: 0.0, utc_ms: 0 }, Vec::new());
        let mut cx = Context { now, effects: &mut effects, entropy: &mut self.entropy };
        self.shards[shard].handle(event, &mut cx);
        for effect in effects {
            match effect {
                Effect::Send(to, frame) => {
                    let (home, inbox) = self.guests.get_mut(&to.0).unwrap();
                    assert_eq!(*home, shard, "only its own shard can reach a connection");
                    let Ok(Frame::Message(message)) = decode(&frame) else { panic!("a map") };
                    inbox.push(message);
                }
                Effect::Post(to, letter) => {
                    if letter.moves_connection() {
                        self.guests.get_mut(&letter.connection.0).unwrap().0 = to;
                    }
                    self.handle(to, Event::Letter(*letter));
                }
                _ => {}
            }
        }
    }

    /// Gives the last thing that the sender has heard.
    fn say(&mut self, id: u64, message: Value) -> Value {
        let frame = encode(&message);
        let event = Event::Frame(ConnectionId(id), Transport::WebSocket, &frame);
        self.handle(self.guests[&id].0, event);
        self.last_heard(id)
    }

    fn last_heard(&self, id: u64) -> Value {
        self.guests[&id].1.last().unwrap().clone()
    }

    fn create(&mut self, id: u64) -> Value {
        self.say(id, json!({"type": "CREATE_ROOM", "game": "volleyball"}))
    }

    fn join(&mut self, id: u64, room: &Value) -> Value {
        self.say(id, json!({"type": "JOIN_ROOM", "room": room["room"]}))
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
    pair.shards[0].load = Load { percent: 80, lightest: (1, 79) };
    pair.shards[1].load = Load { percent: 79, lightest: (1, 79) };
    assert_eq!(shard_of(&pair.create(2)), 1);

    pair.shards.iter_mut().for_each(|shard| shard.load = Load { percent: 80, lightest: (0, 80) });
    let refusal = pair.create(3);
    assert_eq!(refusal["code"], "server_full");
    assert!(refusal["message"].as_str().unwrap().contains("too busy"));
    assert_eq!(members(&pair.join(3, &first)), 2);

    pair.shards[0].load.percent = 90;
    assert_eq!(pair.say(0, json!({"type": "START"}))["code"], "server_full");
    pair.shards[0].load.percent = 89;
    assert_eq!(pair.say(0, json!({"type": "START"}))["phase"], "playing");
}
