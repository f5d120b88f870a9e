import { expect, test } from "vitest";
import { MAX_WAITING_LINES, Outbox } from "./outbox";

function inRoom() {
  const sent = [];
  const waiting = [];
  const outbox = new Outbox({
    send: ({ text }) => sent.push(text) > 0,
    afterAnswers: (then) => waiting.push(then),
  });
  const answer = () => {
    for (const then of waiting.splice(0)) then();
  };
  const cut = () => {
    waiting.length = sent.length = 0;
    outbox.lost();
  };
  outbox.joined();
  answer();
  return { outbox, sent, answer, cut };
}

test("after a cut, only the lines that never arrived are sent, in order", () => {
  const { outbox, sent, answer, cut } = inRoom();
  outbox.add("arrived");
  outbox.add("on its way");
  expect(sent).toEqual(["arrived", "on its way"]);
  cut();
  outbox.add("while away");
  outbox.joined();
  outbox.echoed("arrived");
  expect(sent).toEqual([]);
  answer();
  expect(sent).toEqual(["on its way", "while away"]);
});

test("a refused line is not sent again", () => {
  const { outbox, sent, answer, cut } = inRoom();
  outbox.add("refused");
  answer();
  cut();
  outbox.joined();
  answer();
  expect(sent).toEqual([]);
});

test("a line is not doubled for being tidied, or for following one whose refusal was cut off", () => {
  const { outbox, sent, answer, cut } = inRoom();
  for (const text of ["was\ttidied", "refused", "arrived"]) outbox.add(text);
  cut();
  outbox.joined();
  outbox.echoed("was tidied");
  outbox.echoed("arrived");
  answer();
  expect(sent).toEqual(["refused"]);
});

test("an old line of this player's does not stand for one that was never sent", () => {
  const { outbox, sent, answer, cut } = inRoom();
  cut();
  outbox.joined();
  outbox.add("new");
  outbox.echoed("old");
  answer();
  expect(sent).toEqual(["new"]);
});

test("only so many lines wait", () => {
  const { outbox, cut } = inRoom();
  cut();
  for (let line = 0; line < MAX_WAITING_LINES; line++) expect(outbox.add("again")).toBe(true);
  expect(outbox.add("again")).toBe(false);
});
