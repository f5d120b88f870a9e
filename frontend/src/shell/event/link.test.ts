import { expect, test } from "vitest";
import { eventIn, eventPath } from "./link";

const ID = "0123456789abcdef01234567";
const LINK = `https://play.example${eventPath(ID)}`;

test.each([
  ID,
  ` ${ID}\u200b`,
  `${ID}%E2%80%9D`,
  `${LINK}/`,
  `(${LINK}).`,
  `${LINK}?from=${"f".repeat(24)}`,
  LINK.toUpperCase(),
  `https://mail.example/${"f".repeat(24)}?url=${encodeURIComponent(LINK)}`,
])("%s names the event", (text) => expect(eventIn(text)).toBe(ID));

test.each(["", ID.slice(1), `${LINK}8`, "https://play.example/r/3ARWAU"])(
  "no event is guessed from %j",
  (text) => expect(eventIn(text)).toBeNull(),
);
