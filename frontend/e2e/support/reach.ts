// Whether a person could press every control, at each size of screen.

import { expect } from "@playwright/test";
import { audit } from "./axe";
import type { Player } from "./player";

const SIZES = [
  { width: 1280, height: 800 },
  { width: 390, height: 720 },
  { width: 360, height: 560 },
  { width: 320, height: 560 },
];

/** Runs in the page. Names the controls that are cut off or covered, however one scrolls. */
function findOutOfReach() {
  const root = document.documentElement;
  const scrollTo = (control: Element) => {
    for (let round = control.parentElement; round; round = round.parentElement) {
      // Unlike `scrollIntoView`, a person cannot scroll what merely clips.
      if (round !== root && !/auto|scroll/.test(getComputedStyle(round).overflowY)) continue;
      const { top, height } = control.getBoundingClientRect();
      const frameTop = round === root ? 0 : round.getBoundingClientRect().top;
      // The middle of what a sticky head, such as the lab's field, leaves free.
      const head = Number.parseFloat(getComputedStyle(round).scrollPaddingTop) || 0;
      round.scrollTop += top + height / 2 - frameTop - (head + round.clientHeight) / 2;
    }
  };
  const isInReach = (control: Element) => {
    scrollTo(control);
    const { left, top, width, height } = control.getClientRects()[0];
    const hits = ([across, down]) =>
      control.contains(document.elementFromPoint(left + width * across, top + height * down));
    const middleAndEdges = [0.5, 0.05, 0.95].flatMap((at) => [
      [at, 0.5],
      [0.5, at],
    ]);
    // Cards in a hand, and the targets of a ball's steps, overlap on purpose.
    return control.closest(".turn-board") ? middleAndEdges.some(hits) : middleAndEdges.every(hits);
  };
  // What is open lies over the rest, but the Menu leaves the bar and the pads free.
  const scope = document.querySelector(":modal")
    ? ":modal"
    : document.querySelector(".panel")
      ? ":is(.bar, .pad)"
      : document.querySelector(".reactions")
        ? ":is(.reactions, .bar, .pad)"
        : "body";
  const controls = [
    ...document.querySelectorAll(`${scope} :is(button, a, input, select, summary)`),
  ];
  const faults = controls
    .filter((control) => control.checkVisibility() && !isInReach(control))
    .map((control) => control.outerHTML.slice(0, 120));
  if (controls.length === 0) faults.push("no controls at all");
  if (root.scrollWidth > root.clientWidth) faults.push("the page scrolls sideways");
  return faults;
}

/** Leaves the page at the smallest size. */
export async function expectInReach({ page }: Player, screen: string) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    const message = `${screen} at ${size.width}×${size.height}`;
    const look = () => page.evaluate(findOutOfReach);
    await expect.poll(look, { message, intervals: [50] }).toEqual([]);
  }
}

/** Every control is in reach, and axe finds no grave fault. */
export async function expectUsable(player: Player, screen: string) {
  await expectInReach(player, screen);
  await audit(player.page, screen);
}
