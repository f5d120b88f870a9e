//! The `# HELP` lines. `docs/operate/monitoring.md` says more of each metric.

const HELP: &[(&str, &str)] = &[
    ("kickabout_build_info", "The version and commit"),
    ("kickabout_rooms", "Open rooms"),
    ("kickabout_connections", "Open WebSockets"),
    ("kickabout_players", "People in a realtime match"),
    ("kickabout_matches_total", "Results stored"),
    ("kickabout_tick_seconds", "The time that one tick took"),
    ("kickabout_load_ratio", "The sustained load of the busiest thread"),
    ("kickabout_tick_overruns_total", "Ticks that ended after the next was due"),
    ("kickabout_round_trip_seconds", "Players' round trips"),
    ("kickabout_channels_total", "Data channels that opened or failed to"),
    ("kickabout_webtransport_total", "WebTransport's tickets and handshakes"),
    ("kickabout_webtransport_players", "Players on WebTransport"),
    ("kickabout_fallbacks_total", "Times that play moved from UDP to the WebSocket"),
    ("kickabout_queue_depth", "What waits in each queue"),
    ("kickabout_backlog_size", "Results and rooms that are not yet stored"),
    ("kickabout_backlog_age_seconds", "How long the oldest write has waited"),
    ("kickabout_lost_writes_total", "Records that were not stored"),
    ("kickabout_database_write_seconds", "The time that one batch of writes took"),
    ("kickabout_database_errors_total", "Failed queries and transactions"),
    ("kickabout_database_stalled", "1 while a write has waited over 250 ms"),
    ("kickabout_refusals_total", "Refusals by each limit"),
    ("kickabout_webhooks_total", "Webhooks' posts"),
    ("kickabout_panics_total", "Panics that each ended one room or connection"),
    ("kickabout_pods", "The servers on the database"),
    ("kickabout_deposals_total", "Times that this pod lost its lease"),
    ("kickabout_tasks", "Live asynchronous tasks"),
    ("process_resident_memory_bytes", "Resident memory"),
    ("process_open_fds", "Open files"),
    ("process_max_fds", "The limit on open files"),
];

pub fn describe() {
    for &(name, help) in HELP {
        // The exporter keeps a description by its name, whatever the kind.
        metrics::describe_gauge!(name, help);
    }
}
