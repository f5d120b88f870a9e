//! The lab teaches what it claims to. With `--nocapture` this prints the table in `docs/figures.md`.

use kickabout_game::{Point, TICK_MS};
use kickabout_netcode::lab::LabMode::{Extrapolation, Interpolation, Newest};
use kickabout_netcode::lab::{
    BadSettings, Lab, LabFate, LabFigures, LabLink, LabMode, LabPicture, LabSettings,
};

const MODES: [LabMode; 3] = [Newest, Interpolation, Extrapolation];
const RATES: [u8; 6] = [5, 10, 15, 20, 30, 60];
/// The one that the page uses.
const PAGE_SEED: u64 = 1;
const PERFECT: LabLink = LabLink { latency_ms: 0, jitter_ms: 0, loss_pct: 0 };
const BAD: LabLink = LabLink { latency_ms: 100, jitter_ms: 120, loss_pct: 30 };

fn lab(seed: u64, mode: LabMode, link: LabLink) -> Lab {
    let mut lab = Lab::new(seed);
    lab.set(LabSettings { mode, link, ..LabSettings::default() }).unwrap();
    lab
}

fn all(figures: LabFigures) -> [f64; 3] {
    [figures.wait_ms, figures.lag_ms, figures.late_or_lost_pct]
}

/// A minute of pictures, `per_tick` to a tick.
fn watch(mut lab: Lab, per_tick: u32) -> Vec<LabPicture> {
    let step_ms = TICK_MS / f64::from(per_tick);
    // Off the tick, so that rounding cannot decide what has arrived.
    lab.advance(step_ms / 2.0);
    let next = |_| {
        lab.advance(step_ms);
        lab.picture()
    };
    (0..3600 * per_tick).map(next).collect()
}

fn distances<'a>(from: &'a [Point], to: &'a [Point]) -> impl Iterator<Item = f32> + 'a {
    from.iter().zip(to).map(|(&from, &to)| (to - from).length())
}

/// Takes every step up either slider, from every position of both.
fn sweep_jitter_and_loss(seed: u64, settings: LabSettings) {
    let mut lab = Lab::new(seed);
    let mut figures = |jitter_ms, loss_pct| {
        let link = LabLink { jitter_ms, loss_pct, ..settings.link };
        lab.set(LabSettings { link, ..settings }).unwrap();
        (link, all(lab.figures()))
    };
    let grid: Vec<Vec<_>> = (0..=150)
        .step_by(5)
        .map(|jitter_ms| (0..=50).map(|loss_pct| figures(jitter_ms, loss_pct)).collect())
        .collect();
    let more_loss = grid.iter().flat_map(|row| row.iter().zip(&row[1..]));
    let more_jitter = grid.iter().zip(&grid[1..]).flat_map(|(row, next)| row.iter().zip(next));
    for (better, worse) in more_loss.chain(more_jitter) {
        let holds = better.1.iter().zip(worse.1).all(|(&better, worse)| better <= worse);
        assert!(holds, "seed {seed}, {settings:?}: {better:?} and then {worse:?}");
    }
    // A figure that stood still would pass so far. Only the longest buffer may hide the worst link.
    let [best_wait_ms, worst_wait_ms] = [grid[0][0].1[0], grid[30][50].1[0]];
    assert!(best_wait_ms < worst_wait_ms || settings.buffer_ms == 400, "seed {seed}, {settings:?}");
}

#[test]
fn more_loss_or_jitter_never_improves_a_figure_in_any_mode() {
    let buffers = [0, 100, 400].map(|buffer_ms| (Interpolation, buffer_ms));
    let ways = [(Newest, 0), (Extrapolation, 0)].into_iter().chain(buffers);
    let cases = ways.flat_map(|way| RATES.map(|rate| (way, rate)));
    for (seed, ((mode, buffer_ms), rate)) in (0..).zip(cases) {
        let link = LabLink { latency_ms: 10 * seed, ..PERFECT };
        sweep_jitter_and_loss(seed.into(), LabSettings { mode, rate, buffer_ms, link });
    }
}

#[test]
fn a_perfect_link_gives_the_figures_of_plain_arithmetic() {
    let link = LabLink { latency_ms: 30, ..PERFECT };
    let figures = MODES.map(|mode| all(lab(1, mode, link).figures()).map(f64::round));
    assert_eq!(figures, [[50.0, 55.0, 0.0], [0.0, 130.0, 0.0], [50.0, 30.0, 0.0]]);
}

#[test]
fn a_longer_buffer_trades_waiting_for_lag() {
    let mut lab = Lab::new(1);
    let figures = [0, 100, 200, 300, 400].map(|buffer_ms| {
        lab.set(LabSettings { buffer_ms, link: BAD, ..LabSettings::default() }).unwrap();
        lab.figures()
    });
    assert!(figures.is_sorted_by(|a, b| a.wait_ms > b.wait_ms && a.lag_ms < b.lag_ms));
}

#[test]
fn the_field_is_further_off_when_the_figures_are_worse() {
    let [newest, interpolation, extrapolation] = MODES.map(|mode| {
        let by_link = [PERFECT, LabLink::POOR, BAD].map(|link| {
            let lab = lab(2, mode, link);
            let LabFigures { wait_ms, lag_ms, .. } = lab.figures();
            let off_px = |it: &LabPicture| distances(&it.drawn, &it.truth).sum::<f32>();
            (watch(lab, 1).iter().map(off_px).sum::<f32>(), wait_ms, lag_ms)
        });
        let worsens = by_link.is_sorted_by(|a, b| a.0 < b.0 && a.1 < b.1 && a.2 <= b.2);
        assert!(worsens, "{mode:?}: {by_link:?}");
        by_link[1].0
    });
    assert!(extrapolation < newest && newest < interpolation);
}

#[test]
fn the_field_stands_still_when_the_figure_says_that_it_waits() {
    let frozen_pct = [LabSettings::default().link, LabLink::POOR, BAD].map(|link| {
        let lab = lab(3, Interpolation, link);
        let wait_ms = lab.figures().wait_ms;
        let pictures = watch(lab, 4);
        let frozen = pictures.windows(2).filter(|pair| pair[0].drawn == pair[1].drawn).count();
        assert_eq!(frozen > 0, wait_ms > 0.0, "{link:?}");
        100 * frozen / pictures.len()
    });
    assert!(frozen_pct.is_sorted_by(|a, b| a < b), "{frozen_pct:?}");
}

#[test]
fn interpolation_glides_and_extrapolation_jumps_less_than_the_newest_snapshot() {
    let [newest, interpolation, extrapolation] = MODES.map(|mode| {
        let pictures = watch(lab(4, mode, LabSettings::default().link), 1);
        let moves = pictures.windows(2).flat_map(|pair| distances(&pair[0].drawn, &pair[1].drawn));
        // A tick's walk is 2.5 px.
        moves.filter(|&px| px > 3.0).count()
    });
    assert_eq!(interpolation, 0);
    assert!(0 < extrapolation && extrapolation < newest, "{extrapolation} and {newest}");
}

#[test]
fn the_chart_shows_the_snapshots_that_the_figure_counts() {
    let lab = lab(5, Interpolation, BAD);
    let counted_pct = lab.figures().late_or_lost_pct;
    let pictures = watch(lab, 1);
    // Each snapshot passes through this stretch of the chart in exactly one picture.
    let charted = pictures.iter().flat_map(|picture| &picture.packets);
    let once: Vec<_> = charted.filter(|it| (500.0..500.0 + TICK_MS).contains(&it.age_ms)).collect();
    assert_eq!(once.len(), 1200);
    let count = |fate| once.iter().filter(|packet| packet.fate == fate).count() as f64;
    assert_eq!((count(LabFate::Late) + count(LabFate::Lost)) / 12.0, counted_pct);
    assert!(count(LabFate::Late) > 0.0 && count(LabFate::Lost) > 0.0);
}

#[test]
fn changes_cost_least_and_more_on_a_worse_link() {
    let links = [("initial", LabSettings::default().link), ("poor", LabLink::POOR), ("bad", BAD)];
    let changes = links.map(|(name, link)| {
        for mode in MODES {
            println!("{name} {mode:?}: {:.1?}", lab(PAGE_SEED, mode, link).figures());
        }
        let bytes = lab(PAGE_SEED, Newest, link).bytes();
        println!("{name}: {bytes:?}");
        assert_eq!((bytes.floats, bytes.quantised), (20 * (12 * 17 + 36), 20 * (12 * 6 + 36)));
        assert!(bytes.changes < bytes.quantised, "{bytes:?}");
        bytes.changes
    });
    assert!(changes.is_sorted_by(|a, b| a < b), "{changes:?}");
}

#[test]
fn neither_the_frame_rate_nor_earlier_settings_change_the_picture() {
    let (mut steady, mut fiddled) = (lab(1, Extrapolation, BAD), lab(1, Newest, PERFECT));
    (0..8).for_each(|_| steady.advance(128.0));
    (0..128).for_each(|_| fiddled.advance(8.0));
    let settings = LabSettings { mode: Extrapolation, link: BAD, ..LabSettings::default() };
    assert_eq!(fiddled.set(settings), Ok(()));
    assert_eq!(fiddled.set(LabSettings { rate: 61, ..settings }), Err(BadSettings));
    assert_eq!((steady.picture(), steady.figures()), (fiddled.picture(), fiddled.figures()));
    assert_eq!(steady.picture().drawn.len(), 12);
}

#[test]
fn a_long_or_senseless_gap_does_bounded_work() {
    let (mut lab, mut expected) = (Lab::new(1), Lab::new(1));
    for elapsed_ms in [f64::NAN, -5.0, 3_600_000.0, f64::INFINITY] {
        lab.advance(elapsed_ms);
    }
    (0..2).for_each(|_| expected.advance(250.0));
    assert_eq!(lab.picture(), expected.picture());
}
