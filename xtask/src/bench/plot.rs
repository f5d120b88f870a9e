//! The results as bars. The picture has its own background, so it reads on light and dark pages.

use std::fmt::Write as _;

use super::cases::*;
use super::runs::Runs;

const WIDTH: u32 = 680;
const ROW: u32 = 24;
const BAR_LEFT: f64 = 200.0;
const BAR_WIDTH: f64 = 400.0;
const STYLE: &str = "text{font:14px system-ui,sans-serif;fill:#1f2328}.title{font-weight:600}\
.page{fill:#fff}.ours{fill:#0969da}.peer{fill:#9aa4af}line{stroke:#1f2328}\
@media(prefers-color-scheme:dark){text{fill:#e6edf3}.page{fill:#0d1117}\
.ours{fill:#4493f8}.peer{fill:#59636e}line{stroke:#e6edf3}}";

const PANELS: [(&str, &str, &[Case]); 4] = [
    (
        "CPU a player-tick with 200 volleyball players, µs",
        "cpu_us",
        &[FLOOR, UDP, WEBTRANSPORT, WEBSOCKET, COLYSEUS, GECKOS],
    ),
    ("CPU a delivered chat line with 2,000 players, µs", "cpu_us", &[CHAT, COLYSEUS_CHAT]),
    ("Memory of the empty server, MiB", "empty_mib", &[UDP, COLYSEUS, GECKOS]),
    (
        "Memory a UDP player with 100 playing, KiB",
        "player_kib",
        &[UDP_100, WEBTRANSPORT_100, GECKOS_100],
    ),
];

pub fn svg(runs: &Runs) -> String {
    let (mut body, mut y, mut has_marks) = (String::new(), 4, false);
    for (title, figure, cases) in PANELS {
        let values = cases.iter().flat_map(|&case| runs.sorted(case, figure));
        let Some(largest) = values.reduce(f64::max) else { continue };
        let x = |value: f64| BAR_LEFT + BAR_WIDTH * value.max(0.0) / largest;
        y += ROW;
        let _ = writeln!(body, r#"<text class="title" x="16" y="{y}">{title}</text>"#);
        for &case in cases {
            let (Some(median), all) = (runs.median(case, figure), runs.sorted(case, figure)) else {
                continue;
            };
            y += ROW;
            let (label, low, high) = (case.subject.label(), x(all[0]), x(all[all.len() - 1]));
            let class = if case.subject.is_kickabout() { "ours" } else { "peer" };
            // The empty server is read before any load could spoil the run.
            let is_marked = figure != "empty_mib" && !runs.remarks(case).is_empty();
            has_marks |= is_marked;
            let mark = if is_marked { " *" } else { "" };
            let (top, middle, width, after) = (y - 13, y - 5, x(median) - BAR_LEFT, high + 8.0);
            let _ = writeln!(
                body,
                r#"<text x="16" y="{y}">{label}</text>
<rect class="{class}" x="{BAR_LEFT}" y="{top}" width="{width:.1}" height="16" rx="2"/>
<line x1="{low:.1}" x2="{high:.1}" y1="{middle}" y2="{middle}"/>
<text x="{after:.1}" y="{y}">{median:.1}{mark}</text>"#
            );
        }
        y += ROW / 2;
    }
    let (key_y, height) = (y + ROW, y + ROW + 16);
    let marks = if has_marks { " * See the table's remarks." } else { "" };
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{height}" viewBox="0 0 {WIDTH} {height}" role="img">
<title>Kickabout's CPU and memory beside its peers'</title>
<style>{STYLE}</style>
<rect class="page" width="{WIDTH}" height="{height}" rx="6"/>
{body}<text x="16" y="{key_y}">Less is better. Bars are medians, and lines span the runs.{marks}</text>
</svg>
"#
    )
}
