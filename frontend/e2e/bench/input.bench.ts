// Checks netsim's input delay against a real browser on a real, delayed UDP path.

import { execFileSync } from "node:child_process";
import { expect, test } from "../support/fixtures";
import { timePress } from "../support/press";
import { BINARY } from "../support/server";

const DELAY_MS = 100;
const PRESSES = 31;
/** netsim's median is that of a settled buffer, and the buffer remembers the start for a minute. */
const WARM_UP_MS = 60_000;
const FRAME_MS = 1000 / 60;
const ALLOWED_FRAMES = 3;

for (const prediction of ["off", "on"]) {
  test(`the browser agrees with netsim, prediction ${prediction}`, async ({
    server,
    newPlayer,
  }) => {
    const simulatedMs = simulate(prediction);
    server.relay.delayMs = DELAY_MS;
    const ada = await newPlayer({ viewport: { width: 560, height: 320 } });
    await ada.makeRoom();
    await ada.playTo(25);
    await ada.button("Add easy bot").click();
    await ada.openTab("Advanced");
    await ada.button("Steady").click();
    await expect(ada.flag("Prediction")).not.toBeChecked();
    if (prediction === "on") await ada.flag("Prediction").click();
    await expect(ada.flag("Prediction")).toBeChecked({ checked: prediction === "on" });
    await ada.untilOn("udp");
    await ada.button("Start").click();
    await ada.untilLive();
    await ada.page.waitForTimeout(WARM_UP_MS);

    const presses = [];
    while (presses.length < PRESSES) {
      presses.push({ ...(await timePress(ada)), ...(await ada.stats()) });
    }
    const median = (name) => presses.map((one) => one[name]).sort((a, b) => a - b)[PRESSES >> 1];
    const frames = (median("ms") - simulatedMs) / FRAME_MS;
    console.log(
      `prediction ${prediction}: browser ${median("ms").toFixed(1)} ms,`,
      `netsim ${simulatedMs.toFixed(1)} ms, difference ${frames.toFixed(2)} frames`,
      `(${median("fps").toFixed(0)} fps, ping ${median("rtt_ms").toFixed(0)} ms,`,
      `buffer ${median("interp_delay_ms").toFixed(0)} ms)`,
    );
    expect(presses.filter(({ transport }) => transport !== "udp")).toHaveLength(0);
    expect(Math.abs(frames)).toBeLessThanOrEqual(ALLOWED_FRAMES);
  });
}

function simulate(prediction: string): number {
  const command = `netsim --game volleyball --link ${DELAY_MS},0,0 --netcode prediction=${prediction} --json`;
  return JSON.parse(execFileSync(BINARY, command.split(" "), { encoding: "utf8" })).input_delay_ms;
}
