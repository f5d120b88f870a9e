import { expect, test } from "vitest";
import { roomIn } from "./invitation";

const LINK = "https://play.example/r/3ARWAU";

test.each([
  "3ARWAU",
  "3AR WAU",
  " 3ar-wau ",
  "3AR–WAU",
  "3 A R W A U",
  "“3ARWAU”.",
  "\u200e3AR\u00a0WAU\u200b",
  "３ＡＲＷＡＵ",
  "Room 3ARWAU",
  "Wanted: the 3AR WAU crew, 100% of you",
  "the cat says 3ar-wau, hurry",
  `${LINK}?fbclid=x`,
  `${LINK}?next=/r/AAAAAA`,
  `${LINK}#x`,
  `${LINK}/`,
  `${LINK}.`,
  `(${LINK})`,
  `<${LINK}/>`,
  `[${LINK}](${LINK})`,
  `Play Cards with me on Kickabout ${LINK} at 8`,
  LINK.toUpperCase(),
  `https://mail.example/out?url=${encodeURIComponent(LINK)}&id=7`,
  "/r/3AR%20WAU",
  "/r/3arwau%E2%80%9D%",
])("%s is read as an invitation", (text) => {
  expect(roomIn(text)).toBe("3ARWAU");
});

test.each(["", "3ARWA", "3ARWAUX", `${LINK}X`, "https://play.example/", "3ARWAU or 4CDEFH"])(
  "no room is guessed from %j",
  (text) => expect(roomIn(text)).toBeNull(),
);
