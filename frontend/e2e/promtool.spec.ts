import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, needs, test } from "./support/fixtures";

needs("KICKABOUT_PROMTOOL");

const shipped = (file: string) => fileURLToPath(new URL(`../../deploy/${file}`, import.meta.url));

/** Empty if it finds no fault. */
function complaint(args: string[], input?: string) {
  const run = spawnSync(process.env.KICKABOUT_PROMTOOL, args, { input, encoding: "utf8" });
  return run.status === 0 ? "" : `${run.error ?? run.status}: ${run.stdout}${run.stderr}`;
}

/** JSON is YAML too. */
function yamlFile(content: object) {
  const file = test.info().outputPath("input.yaml");
  writeFileSync(file, JSON.stringify(content));
  return file;
}

test("promtool passes the metrics, and fails them without their help", async ({ server }) => {
  const metrics = await server.metrics();
  expect(complaint(["check", "metrics"], metrics)).toBe("");
  const bare = metrics.replace(/^# HELP kickabout_rooms .*\n/m, "");
  expect(complaint(["check", "metrics"], bare)).toContain("kickabout_rooms no help text");
});

test("promtool passes the alerts and the dashboard's queries", () => {
  expect(complaint(["check", "rules", shipped("alerts.yaml")])).toBe("");
  const { panels } = JSON.parse(readFileSync(shipped("grafana-dashboard.json"), "utf8"));
  const rules = panels
    .flatMap(({ targets }) => targets ?? [])
    .map(({ expr }, at) => ({ record: `q${at}`, expr: expr.replaceAll("$__rate_interval", "1m") }));
  expect(rules.length).toBeGreaterThan(10);
  expect(complaint(["check", "rules", yamlFile({ groups: [{ name: "all", rules }] })])).toBe("");
});

test("of two jobs that run out of files, only ours raises an alert", () => {
  const input_series = ["kickabout", "other"].flatMap((job) => [
    { series: `up{job="${job}"}`, values: "1+0x10" },
    { series: `process_open_fds{job="${job}"}`, values: "90+0x10" },
    { series: `process_max_fds{job="${job}"}`, values: "100+0x10" },
  ]);
  const firing = {
    expr: "count by (alertname, job) (ALERTS)",
    eval_time: "10m",
    exp_samples: [
      { labels: '{alertname="KickaboutFileDescriptorsLow", job="kickabout"}', value: 1 },
    ],
  };
  const tests = [{ interval: "1m", input_series, promql_expr_test: [firing] }];
  const file = yamlFile({ rule_files: [shipped("alerts.yaml")], tests });
  expect(complaint(["test", "rules", file])).toBe("");
});
