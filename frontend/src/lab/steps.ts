// The guided path. Each step explains one idea, and offers the one control that shows it.

import type { LabLink, LabSettings } from "../generated/protocol";
import type { ControlName } from "./controls";

export interface Step {
  title: string;
  idea: string;
  task: string;
  control: ControlName;
  sight: string;
  start: LabSettings;
}

const PERFECT: LabLink = { latency_ms: 0, jitter_ms: 0, loss_pct: 0 };
const PLAIN: LabSettings = { mode: "newest", rate: 20, buffer_ms: 0, link: PERFECT };

export const STEPS: Step[] = [
  {
    title: "Snapshots",
    idea: "An online game runs on a server. Many times a second, it sends your screen a snapshot: where everyone is. Each is a dot on the chart. The wait is how long your screen stands still for the next one.",
    task: "Lower the snapshot rate.",
    control: "rate",
    sight:
      "The players hop. Your screen must wait longer for each snapshot, and nothing moves until it comes.",
    start: PLAIN,
  },
  {
    title: "Latency",
    idea: "Latency is how long a snapshot takes to reach you, in thousandths of a second (ms). A longer trip is higher on the chart.",
    task: "Raise the latency.",
    control: "latency",
    sight: "The discs trail behind their rings, because you are looking at the past. That is lag.",
    start: PLAIN,
  },
  {
    title: "Jitter",
    idea: "Some trips take longer than others, as on busy Wi-Fi. That is jitter. The dashed line is when a snapshot is due.",
    task: "Raise the jitter.",
    control: "jitter",
    sight: "Late snapshots show as triangles above the line, and the players stumble.",
    start: PLAIN,
  },
  {
    title: "Loss",
    idea: "Some snapshots never come. That is loss. None is sent again, since a newer one is already on its way.",
    task: "Raise the loss.",
    control: "loss",
    sight:
      "Each cross is a lost snapshot. The players freeze until the next one comes, and then jump.",
    start: PLAIN,
  },
  {
    title: "The buffer",
    idea: "The link is now a poor one. To hide its jitter and loss, your screen can hold snapshots back in a buffer, and glide from one to the next. That is interpolation.",
    task: "Raise the buffer until the wait is 0.",
    control: "buffer",
    sight:
      "The line rises above the late snapshots, and the players glide, even past a lost one. Lost ones stay lost, and the price is more lag.",
    start: {
      ...PLAIN,
      mode: "interpolation",
      link: { latency_ms: 30, jitter_ms: 120, loss_pct: 10 },
    },
  },
  {
    title: "Guessing",
    idea: "Now half as many snapshots come. The other cure needs no buffer. While it waits, your screen guesses that everyone carries straight on. That is extrapolation.",
    task: "Choose Extrapolation.",
    control: "mode",
    sight:
      "The lag falls, and the discs catch up with their rings. But the wait is back, filled with guesses: whoever turns or stops is guessed wrong, and jumps.",
    start: {
      mode: "interpolation",
      rate: 10,
      buffer_ms: 250,
      link: { latency_ms: 30, jitter_ms: 10, loss_pct: 10 },
    },
  },
];
