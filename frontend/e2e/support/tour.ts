// A walk through the player's screens that works in any language. CI takes it in the pseudo-language,
// and fails on any English. By hand, KICKABOUT_TOUR=de,ar also runs axe, and keeps screenshots.

import { fileURLToPath } from "node:url";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { Locator, Page } from "@playwright/test";
import { catalogueFiles, entriesOf, textOf } from "../../catalogues.js";
import { disguise, PSEUDO } from "../../src/words/pseudo";
import { faultsOf } from "./axe";
import { expect, test } from "./fixtures";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const SHOTS = process.env.KICKABOUT_SHOTS ?? "test-results/tour";
const SIZES = { phone: { width: 320, height: 600 }, laptop: { width: 1280, height: 800 } };
/** Addresses, codes and the product's name are the same in any language. */
const NOT_WORDS =
  /\S*(127\.0\.0\.1|localhost)\S*|https:\S*|Discord|Slack|Kickabout|GG|Web(Socket|Transport)|\b[A-Z\d]{3,8}\b/g;
const ANY = "\ufffc";

/** All that a page shows, says to a screen reader or has drawn on a canvas. */
function wordsOn(page: Page): Promise<string[]> {
  return page.evaluate(() => {
    const found = [document.title, ...window.drawnWords];
    for (const element of document.querySelectorAll("#app *:not([lang])")) {
      const labels = [
        "aria-label",
        "aria-valuetext",
        "aria-description",
        "aria-roledescription",
        "title",
        "alt",
        "placeholder",
      ];
      found.push(...labels.map((name) => element.getAttribute(name) ?? ""));
      found.push(...[...element.childNodes].map((node) => (node instanceof Text ? node.data : "")));
      for (const part of ["::before", "::after"]) {
        found.push(/"(.*)"/.exec(getComputedStyle(element, part).content)?.[1] ?? "");
      }
    }
    return found;
  });
}

function noteDrawnWords() {
  window.drawnWords = new Set();
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const draw = prototype.fillText;
    prototype.fillText = function (text, ...place) {
      window.drawnWords.add(text);
      return draw.call(this, text, ...place);
    };
  }
}

function guideIn(language: string, newPlayer) {
  const isPseudo = language === PSEUDO;
  const bundle = new FluentBundle(isPseudo ? "el" : language, {
    useIsolating: false,
    transform: isPseudo ? disguise : undefined,
  });
  const files = catalogueFiles(ROOT, isPseudo ? "en" : language);
  bundle.addResource(new FluentResource(textOf(entriesOf(files))));

  /** Matches the whole of a message. A value that is not given may be anything. */
  const said = (id: string, values = {}) => {
    const filled = new Proxy(values, {
      get: (given, name) => given[name] ?? ANY,
      getOwnPropertyDescriptor: () => ({ configurable: true }),
    });
    const text = bundle.formatPattern(bundle.getMessage(id).value, filled, []);
    const letters = [...text].map((one) =>
      one === ANY ? ".*" : /\s/.test(one) ? "\\s*" : one.replace(/[$()*+.?[\\\]^{|}]/, "\\$&"),
    );
    return new RegExp(`^[\\s\u2068]*${letters.join("[\u2068\u2069]*")}[\\s\u2069]*$`);
  };

  const visitor = async (options = {}) => {
    const player = await newPlayer({ viewport: SIZES.laptop, ...options });
    const context = player.page.context();
    await context.addInitScript(noteDrawnWords);
    await context.addCookies([
      { name: "kickabout_lang", value: language, domain: "127.0.0.1", path: "/" },
    ]);
    return player;
  };

  const press = ({ page }, id: string, values = {}) =>
    page
      .getByRole("button", { name: said(id, values) })
      .first()
      .click();

  /** Give people names in another script, or theirs count as English. `part` is scrolled to. */
  const see = async ({ page }, screen: string, part?: Locator) => {
    if (isPseudo) {
      const english = (await wordsOn(page)).filter((text) =>
        /[a-z]{2}/i.test(text.replace(NOT_WORDS, "")),
      );
      return expect.soft([...new Set(english)], screen).toEqual([]);
    }
    const before = page.viewportSize();
    for (const [size, viewport] of Object.entries(SIZES)) {
      await page.setViewportSize(viewport);
      await part?.scrollIntoViewIfNeeded();
      await page.screenshot({
        path: `${SHOTS}/${screen}-${language}-${size}.png`,
        animations: "disabled",
      });
      const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      expect.soft(spill, `${screen} on a ${size}`).toBeLessThanOrEqual(0);
    }
    expect.soft(await faultsOf(page, "all"), screen).toEqual([]);
    await page.emulateMedia({ colorScheme: "light" });
    await page.setViewportSize(before);
  };
  return { language, said, visitor, press, see };
}

export function tour(title: string, walk: (guide) => Promise<void>) {
  for (const language of (process.env.KICKABOUT_TOUR ?? PSEUDO).split(",")) {
    test(`${title}, in ${language}`, ({ newPlayer, server }) =>
      walk({ ...guideIn(language, newPlayer), server }));
  }
}
