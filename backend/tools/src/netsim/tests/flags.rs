use kickabout_netcode::{Flags, LinkModel};

use super::{NetsimArgs, measure, record, try_args};

fn never_rewinds(link: &str) {
    for bits in 0..32 {
        let args = try_args(&format!("--link {link} --seconds 10 --seed {bits}")).unwrap();
        let args = NetsimArgs { netcode: Flags::from_bits(bits), ..args };
        assert_eq!(
            super::super::measure(&args).unwrap().get("rewinds"),
            0.0,
            "{link}, {:?}",
            args.netcode
        );
    }
    assert_eq!(
        measure(&format!("--link {link} --seconds 120 --flip")).get("rewinds"),
        0.0,
        "{link}"
    );
}

#[test]
fn no_set_of_flags_rewinds_on_the_good_links() {
    LinkModel::NAMED[..3].iter().for_each(|(link, _)| never_rewinds(link));
}

#[test]
fn no_set_of_flags_rewinds_on_the_bad_links() {
    LinkModel::NAMED[3..].iter().for_each(|(link, _)| never_rewinds(link));
}

#[test]
fn flipping_a_flag_changes_the_clock_s_speed_by_a_quarter_at_most() {
    let args = try_args("--link 100,0,0 --seconds 120 --flip").unwrap();
    let recordings = record(&args);
    let frames = recordings.iter().flat_map(|recording| recording.frames.windows(2));
    let steps = frames.map(|two| two[1].tick - two[0].tick);
    let (slowest, fastest) =
        steps.fold((1.0, 1.0), |(low, high), step| (step.min(low), step.max(high)));
    assert!(
        (0.749..0.76).contains(&slowest) && (1.24..1.251).contains(&fastest),
        "{slowest} to {fastest}"
    );
}

#[test]
fn three_seconds_after_a_two_second_stall_the_delay_is_back_to_normal() {
    for (seed, (link, _)) in (1..).zip(&LinkModel::NAMED[..4]) {
        let calm = try_args(&format!("--link {link} --seconds 26 --seed {seed}")).unwrap();
        let delay_ms = |args: &NetsimArgs| record(args)[0].frames.last().unwrap().interp_delay_ms();
        for held in [false, true] {
            let stalled = NetsimArgs { stall: Some((21_000.0..23_000.0, held)), ..calm.clone() };
            let extra_ms = delay_ms(&stalled) - delay_ms(&calm);
            assert!(extra_ms.abs() <= 20.0, "{link}, held: {held}: {extra_ms}");
        }
    }
}

#[test]
fn each_flag_moves_its_own_figure() {
    for (link, from, flag, figure, ratio) in [
        ("poor", "baseline", "clock_sync", "interp_delay_ms", 0.0..0.97),
        ("mobile", "baseline", "adaptive_buffer", "interp_delay_ms", 0.0..0.7),
        ("mobile", "default", "prediction", "input_delay_ms", 0.0..0.12),
        ("mobile", "default", "lag_compensation", "return_pct", 1.1..9.0),
        ("poor", "prediction", "ball_snap", "ball_error_px", 0.0..0.9),
    ] {
        let run =
            |flags| measure(&format!("--link {link} --seconds 120 --netcode {flags}")).get(figure);
        let (without, with) = (run(from.to_string()), run(format!("{from},{flag}")));
        assert!(ratio.contains(&(with / without)), "{flag}: {figure} from {without} to {with}");
    }
}
