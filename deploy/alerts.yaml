# Prometheus rules. They need the scrape job to be named kickabout. See docs/operate/monitoring.md.
groups:
  - name: kickabout
    rules:
      - alert: KickaboutDown
        # On Kubernetes a missing pod is no target at all, so it has no `up` to be 0.
        expr: up{job="kickabout"} == 0 or absent(up{job="kickabout"})
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: The server does not answer.
          description: Read its log, and run `kickabout doctor URL`.

      - alert: KickaboutDatabaseStalled
        expr: kickabout_database_stalled{job="kickabout"} == 1
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: Writes are waiting for the database.
          description: Play goes on, but a restart now loses what waits. Mend the database first.

      - alert: KickaboutBacklogOld
        expr: kickabout_backlog_age_seconds{job="kickabout"} > 30
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: Results and rooms have waited over 30 s to be stored.
          description: The database is away, or slower than play. A crash now loses what waits.

      - alert: KickaboutWritesLost
        expr: increase(kickabout_lost_writes_total{job="kickabout"}[15m]) > 0
        labels: {severity: critical}
        annotations:
          summary: The database refused a record, or the backlog was full.
          description: The log names each record that was lost, and why.

      - alert: KickaboutDatabaseErrors
        expr: increase(kickabout_database_errors_total{job="kickabout"}[10m]) > 5
        labels: {severity: warning}
        annotations:
          summary: Queries are failing.
          description: The log has the database's message. Check its disk space.

      - alert: KickaboutTicksLate
        # Of 60 a second.
        expr: rate(kickabout_tick_overruns_total{job="kickabout"}[5m]) > 0.6
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Over 1% of ticks end late, so matches stutter.
          description: Give the server more CPU, and remove any CPU limit.

      - alert: KickaboutUdpBlocked
        # Some players' networks always block UDP, so a few failures mean nothing.
        expr: >-
          increase(kickabout_channels_total{job="kickabout", outcome="failed"}[30m]) > 5
          and ignoring (outcome) increase(kickabout_channels_total{job="kickabout", outcome="opened"}[30m]) == 0
          and ignoring (outcome) increase(kickabout_webtransport_total{job="kickabout", outcome="opened"}[30m]) == 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Nothing opens over UDP, so everyone plays over the WebSocket.
          description: Run `kickabout doctor URL` from outside, which names the address and port.

      - alert: KickaboutFileDescriptorsLow
        expr: process_open_fds{job="kickabout"} / process_max_fds{job="kickabout"} > 0.8
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: Over 80% of file descriptors are in use.
          description: Each connection takes one. Raise the limit on open files.

      - alert: KickaboutPodDeposed
        expr: increase(kickabout_deposals_total{job="kickabout"}[15m]) > 0
        labels: {severity: warning}
        annotations:
          summary: A running pod lost its lease, and its rooms went to others.
          description: It was paused or cut off from the database. Check its node and its network.
