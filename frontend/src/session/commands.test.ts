import { expect, test } from "vitest";
import { Commands } from "./commands";

const BOT = { type: "ADD_BOT" };
const LOCK = { type: "SET_LOCKED", locked: true };

function connected() {
  const [sent, awaited] = [[], []];
  const commands = new Commands({
    send: (message) => sent.push(message) > 0,
    afterAnswers: (done) => awaited.push(done),
  });
  return { commands, sent, answer: () => awaited.shift()() };
}

test("a command that is pressed again before its answer is sent once", () => {
  const { commands, sent, answer } = connected();
  commands.send([BOT]);
  commands.send([BOT]);
  expect(sent).toEqual([BOT]);
  answer();
  commands.send([BOT]);
  expect(sent).toEqual([BOT, BOT]);
});

test("one press may hold equal commands, and another command is not held up", () => {
  const { commands, sent, answer } = connected();
  commands.send([BOT, BOT]);
  commands.send([LOCK]);
  answer();
  commands.send([LOCK]);
  expect(sent).toEqual([BOT, BOT, LOCK]);
});

test("a command that was lost with the connection can be given again", () => {
  const { commands, sent } = connected();
  commands.send([LOCK]);
  commands.lost();
  commands.send([LOCK]);
  expect(sent).toEqual([LOCK, LOCK]);
});
