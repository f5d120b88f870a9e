use kickabout_protocol::{ErrorCode, Phase};
use serde_json::json;

use super::party::Party;
use crate::shard::{Load, Trigger};

fn burst(party: &mut Party, recent_percent: u8) {
    party.handle(Trigger::Load(Load { percent: 10, recent_percent, lightest: (0, 10) }));
}

#[test]
fn a_start_waits_out_a_burst_and_what_follows_it_keeps_its_place() {
    let mut party = Party::lobby("volleyball", &["Ada", "Bo"]);
    burst(&mut party, 90);
    party.say("Ada", json!({"type": "START", "ref": 7}));
    party.say("Ada", json!({"type": "CHAT", "text": "after"}));
    party.advance(2.9);
    assert_eq!((party.room("Bo").phase, party.chat("Bo").len()), (Phase::Lobby, 0));

    burst(&mut party, 89);
    party.advance(0.2);
    assert_eq!((party.room("Bo").phase, party.chat("Bo").len()), (Phase::Playing, 1));
    assert_eq!(party.errors("Ada"), []);
}

#[test]
fn a_start_is_refused_when_the_load_lasts_and_a_burst_refuses_no_room() {
    let mut party = Party::empty();
    burst(&mut party, 100);
    let mut party = party.gathered("volleyball", &["Ada", "Bo"]);
    party.say("Ada", json!({"type": "START"}));
    party.advance(3.1);
    assert_eq!(party.errors("Ada"), [ErrorCode::ServerFull]);

    burst(&mut party, 0);
    assert_eq!(party.room("Bo").phase, Phase::Lobby);
    party.command("Ada", "START");
    assert_eq!(party.room("Bo").phase, Phase::Playing);
}

#[test]
fn a_start_whose_sender_has_gone_starts_nothing() {
    let mut party = Party::lobby("volleyball", &["Ada", "Bo"]);
    burst(&mut party, 100);
    party.say("Ada", json!({"type": "START"}));
    let ada = party.friend("Ada").connection.unwrap();
    party.handle(Trigger::Disconnected(ada));
    burst(&mut party, 0);
    assert_eq!(party.room("Bo").phase, Phase::Lobby);
}

#[test]
fn starts_that_waited_are_freed_in_turn_as_far_as_the_load_allows() {
    let mut party = Party::empty();
    let hosts = ["Ada", "Bo", "Cy", "Di"];
    for host in hosts {
        party.connect(host);
        party.say(host, json!({"type": "CREATE_ROOM", "game": "volleyball"}));
        party.command(host, "ADD_BOT");
    }
    let playing = |party: &Party| hosts.map(|host| party.room(host).phase == Phase::Playing);
    burst(&mut party, 100);
    hosts[..3].iter().for_each(|host| party.say(host, json!({"type": "START"})));
    burst(&mut party, 88);
    party.say("Di", json!({"type": "START"}));
    party.advance(0.1);
    assert_eq!(playing(&party), [true, true, false, false]);
    burst(&mut party, 89);
    party.advance(3.0);
    assert_eq!(playing(&party), [true, true, true, false]);
    assert_eq!(party.errors("Di"), [ErrorCode::ServerFull]);
}
