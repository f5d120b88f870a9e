use super::measure;

#[test]
fn each_smoothing_mode_has_its_own_faults() {
    let run = |mode| {
        measure(&format!("--game bomber --link home --fps 125 --seconds 40 --smoothing {mode}"))
    };
    let [none, extrapolate, buffered, timeline] =
        ["none", "extrapolate", "buffered", "timeline"].map(run);
    assert!(none.get("jank_pct") >= 3.0 && none.get("step_cv") > 1.0);
    assert!(extrapolate.get("overshoot_pct") > 50.0);
    assert!(buffered.get("jank_pct") <= 0.5);
    assert!(timeline.get("jank_pct") <= 0.1 && timeline.get("step_cv") <= 0.05);
    assert_eq!([&buffered, &timeline].map(|mode| mode.get("overshoot_pct")), [0.0, 0.0]);
    assert!(none.get("lag_px") < timeline.get("lag_px"));
}

#[test]
fn prediction_moves_the_own_walker_at_once() {
    let run =
        |flags| measure(&format!("--game bomber --link mobile --seconds 40 --netcode {flags}"));
    assert!(run("default").get("input_delay_ms") > 120.0);
    let predicted = run("responsive");
    assert!(predicted.get("input_delay_ms") <= 17.0 && predicted.get("jank_pct") <= 0.5);
    assert_eq!(measure("--game bomber --link bursty --seconds 40 --flip").get("rewinds"), 0.0);
}

#[test]
fn the_buffer_allows_for_a_low_snapshot_rate() {
    for (game, flags) in
        [("bomber", "default"), ("volleyball", "default"), ("volleyball", "baseline")]
    {
        let line = format!(
            "--game {game} --netcode {flags} --link 20,8,0 --seconds 60 --options snapshot_rate=10"
        );
        let figures = measure(&line);
        assert_eq!(figures.get("dry_per_min"), 0.0, "{line}");
        assert!((100.0..200.0).contains(&figures.get("interp_delay_ms")), "{line}");
    }
}

#[test]
fn snapshots_stay_small() {
    let crowd =
        measure("--game bomber --players 64 --options arena=large --link mobile --seconds 25");
    assert!(crowd.get("snapshot_bytes") <= 60.0 && crowd.get("max_snapshot_bytes") <= 1000.0);
    assert!(
        measure("--link mobile --netcode responsive --seconds 30").get("snapshot_bytes") <= 32.0
    );
}
