//! One seat for a player, and one player for a seat.

use kickabout_protocol::RoomState;

pub fn check(room: &RoomState) {
    let RoomState { members, queue, .. } = room;
    let seats: Vec<_> = members.iter().filter_map(|member| member.seat).collect();
    assert!(distinct(members.iter().map(|member| &member.player)), "a member twice in {room:?}");
    assert!(distinct(seats.iter()), "two in one seat in {room:?}");
    assert!(seats.iter().all(|&seat| seat < room.max_seats), "a seat too many in {room:?}");
    let member = |id: &String| members.iter().find(|member| member.player == *id);
    let standing = |id| member(id).is_some_and(|member| member.seat.is_none());
    assert!(distinct(queue.iter()) && queue.iter().all(standing), "a wrong queue in {room:?}");
    assert!(member(&room.host).is_some_and(|host| !host.bot), "no host in {room:?}");

    let Some(status) = &room.current_match else { return };
    let players = status.players.iter().map(|player| &player.player);
    assert!(distinct(players), "a player has two seats in {room:?}");
    for (member, seat) in members.iter().filter_map(|member| Some((member, member.seat?))) {
        let player = status.players.get(usize::from(seat)).map(|player| &player.player);
        assert_eq!(player, Some(&member.player), "the match and the room differ in {room:?}");
    }
}

fn distinct<T: Ord>(items: impl Iterator<Item = T>) -> bool {
    let mut items: Vec<T> = items.collect();
    items.sort();
    items.windows(2).all(|pair| pair[0] != pair[1])
}
