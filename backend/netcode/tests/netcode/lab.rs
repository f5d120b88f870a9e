//! The lab teaches what it claims to. With `--nocapture` this prints the table in `docs/figures.md`.

use kickabout_netcode::lab::{BadSettings, Lab, LabFigures, LabLink, LabMode, LabSettings};

const SEEDS: u64 = 8;
const MODES: [LabMode; 3] = [LabMode::Newest, LabMode::Interpolation, LabMode::Extrapolation];

fn lab(seed: u64, settings: LabSettings) -> Lab {
    let mut lab = Lab::new(seed);
    lab.set(settings).expect("the settings are within bounds");
    lab
}

fn measure(seed: u64, settings: LabSettings, fps: u32) -> LabFigures {
    let mut lab = lab(seed, settings);
    // Half a tick more, so that rounding cannot decide whether the last tick is reached.
    lab.advance(8.0);
    (0..120 * fps).for_each(|_| lab.advance(1000.0 / f64::from(fps)));
    lab.figures()
}

/// Each seed's figures, by mode.
fn compare_modes(name: &str, link: LabLink) -> Vec<[LabFigures; 3]> {
    let settings = |mode| LabSettings { mode, rate: 20, link, ..LabSettings::default() };
    let runs: Vec<_> =
        (0..SEEDS).map(|seed| MODES.map(|mode| measure(seed, settings(mode), 60))).collect();
    for (index, mode) in MODES.iter().enumerate() {
        let mean = |figure: fn(&LabFigures) -> f64| {
            runs.iter().map(|run| figure(&run[index])).sum::<f64>() / SEEDS as f64
        };
        println!(
            "{name} {mode:?}: {:.1} px off, {:.2} jumps, {:.1} dry; {:.0}, {:.0} and {:.0} B/s",
            mean(|run| run.mean_off_px),
            mean(|run| run.jumps_per_min),
            mean(|run| run.dry_per_min),
            mean(|run| run.floats_bytes_per_s),
            mean(|run| run.quantised_bytes_per_s),
            mean(|run| run.changes_bytes_per_s),
        );
    }
    runs
}

fn assert_order(run @ [newest, interpolation, extrapolation]: &[LabFigures; 3]) {
    assert!(extrapolation.mean_off_px < newest.mean_off_px, "{run:?}");
    assert!(newest.mean_off_px < interpolation.mean_off_px, "{run:?}");
    assert!(interpolation.jumps_per_min < extrapolation.jumps_per_min, "{run:?}");
    assert!(extrapolation.jumps_per_min < newest.jumps_per_min, "{run:?}");
    assert_eq!(newest.floats_bytes_per_s, 20.0 * (12.0 * 17.0 + 36.0));
    assert_eq!(newest.quantised_bytes_per_s, 20.0 * (12.0 * 6.0 + 36.0));
    assert!(newest.changes_bytes_per_s < newest.quantised_bytes_per_s, "{run:?}");
}

#[test]
fn interpolation_is_smooth_and_late_and_extrapolation_near_and_jumpy() {
    for run @ [_, interpolation, _] in compare_modes("initial", LabSettings::default().link) {
        assert_order(&run);
        assert_eq!((interpolation.jumps_per_min, interpolation.dry_per_min), (0.0, 0.0));
    }
}

#[test]
fn a_poor_connection_keeps_the_order_but_runs_interpolation_dry() {
    for run @ [_, interpolation, _] in compare_modes("poor", LabLink::POOR) {
        assert_order(&run);
        assert!(interpolation.dry_per_min > 0.0);
    }
}

#[test]
fn the_frame_rate_changes_no_figure() {
    let settings = LabSettings { link: LabLink::POOR, ..LabSettings::default() };
    assert_eq!(measure(1, settings, 30), measure(1, settings, 144));
}

#[test]
fn a_change_restarts_the_figures_and_leaves_the_crowd_alone() {
    let mut lab = Lab::new(1);
    lab.advance(200.0);
    let (figures, truth) = (lab.figures(), lab.picture().truth);
    let too_fast = LabSettings { rate: 61, ..LabSettings::default() };
    assert_eq!(lab.set(too_fast), Err(BadSettings));
    assert_eq!(lab.set(LabSettings::default()), Ok(()));
    assert_eq!(lab.figures(), figures);

    assert_eq!(lab.set(LabSettings { link: LabLink::POOR, ..LabSettings::default() }), Ok(()));
    assert!(figures.seconds > 0.0 && lab.figures().seconds == 0.0);
    assert_eq!(lab.picture().truth, truth);
    assert_eq!(lab.picture().drawn.len(), 12);
}

#[test]
fn a_long_or_senseless_gap_does_bounded_work() {
    let mut lab = Lab::new(1);
    for elapsed_ms in [f64::NAN, -5.0, 3_600_000.0, f64::INFINITY] {
        lab.advance(elapsed_ms);
    }
    assert!((0.4..0.6).contains(&lab.figures().seconds));
}
