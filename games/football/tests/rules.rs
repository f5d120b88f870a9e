use kickabout_football::{Action, Ending, Finish, Spot, State};
use kickabout_game::{Rules, Stage, TurnGame};
use serde_json::json;

use crate::after;

const TO_MOUTH: [Spot; 5] = [[0, 1], [0, 2], [0, 3], [0, 4], [0, 5]];

/// Checks the steps that `path` leaves, and its mirror images at the other side and end.
fn check_exits(path: &[Spot], expected: &[Spot]) {
    for [sx, sy] in [[1, 1], [-1, 1], [1, -1], [-1, -1]] {
        let mirror = |spots: &[Spot]| spots.iter().map(|[x, y]| [x * sx, y * sy]).collect();
        let (path, mut expected): (Vec<_>, Vec<_>) = (mirror(path), mirror(expected));
        let mut exits: Vec<_> = after(&path).actions().iter().map(|action| action.to).collect();
        exits.sort();
        expected.sort();
        assert_eq!(exits, expected, "after {path:?}");
    }
}

fn check_ending(state: &State, winner: u8, by: Finish) {
    assert_eq!(state.view(None).ending, Some(Ending { winner, by }));
    assert_eq!(state.winners(), Some(vec![winner]));
    assert_eq!(state.scores(), if winner == 0 { [1, 0] } else { [0, 1] });
    assert_eq!((state.mover(), state.actions()), (None, vec![]));
}

#[test]
fn the_side_line_bounces_and_cannot_be_followed() {
    let path = [[1, 0], [2, 0], [3, 0], [4, 0]];
    check_exits(&path, &[[3, 1], [3, -1]]);
    assert_eq!((after(&path).mover(), after(&path).stage()), (Some(1), Stage::MidTurn));
}

#[test]
fn a_post_bounces_and_leads_only_inwards() {
    let path = [[1, 1], [1, 2], [1, 3], [1, 4], [1, 5]];
    check_exits(&path, &[[0, 6], [0, 5], [0, 4], [2, 4]]);
    assert_eq!(after(&path).mover(), Some(0));
}

#[test]
fn no_step_goes_round_the_outside_of_a_post() {
    check_exits(&[[1, 1], [2, 2], [2, 3], [2, 4], [2, 5]], &[[1, 4], [3, 4]]);
}

#[test]
fn the_goal_mouth_is_open_ground() {
    check_exits(&TO_MOUTH, &[[-1, 6], [0, 6], [1, 6], [-1, 5], [1, 5], [-1, 4], [1, 4]]);
    assert_eq!((after(&TO_MOUTH).mover(), after(&TO_MOUTH).stage()), (Some(1), Stage::Turn));
}

#[test]
fn a_corner_can_be_cut() {
    check_exits(&[[1, 1], [2, 2], [3, 3], [4, 4]], &[[3, 4], [3, 5]]);
}

#[test]
fn a_corner_is_a_dead_end() {
    check_ending(&after(&[[0, 1], [1, 2], [2, 3], [3, 4], [4, 5]]), 1, Finish::Stuck);
}

#[test]
fn there_is_no_centre_line_and_diagonals_cross() {
    assert_eq!(after(&[[1, 0]]).mover(), Some(1));
    assert_eq!(after(&[[1, 1], [1, 0], [0, 1]]).mover(), Some(1));
}

#[test]
fn the_centre_bounces_once_a_line_touches_it() {
    assert_eq!(after(&[[1, 1], [1, 0], [0, 0]]).mover(), Some(0));
}

#[test]
fn a_goal_wins_for_the_side_that_attacks_it() {
    check_ending(&after(&[&TO_MOUTH[..], &[[1, 6]]].concat()), 0, Finish::OwnGoal);
    let down = TO_MOUTH.map(|[x, y]| [x, -y]);
    check_ending(&after(&[&down[..], &[[0, -6]]].concat()), 1, Finish::Goal);
}

#[test]
fn the_wire_has_plain_pairs() {
    let action: Action = serde_json::from_value(json!({"to": [-1, 1]})).unwrap();
    let path = json!([{"to": [-1, 1], "seat": 0}]);
    assert_eq!(
        json!(after(&[action.to]).view(Some(1))),
        json!({"ball": [-1, 1], "path": path, "bounce": false, "ending": null})
    );
    // 257 must not wrap round to 1.
    for to in [json!([257, 0]), json!([i64::MIN, 0]), json!([0.5, 1]), json!([1]), json!([1, 1, 1])]
    {
        assert!(serde_json::from_value::<Action>(json!({"to": to})).is_err(), "{to}");
    }
}
