import { expect, test } from "vitest";
import { Requests } from "./requests";

const COMMAND = { type: "NEW_SEASON" };

test("each request gets its own answer, and other errors are left alone", async () => {
  const sent = [];
  const requests = new Requests({ send: (message) => sent.push(message) > 0 });
  const answers = [requests.send(COMMAND), requests.send(COMMAND)];
  expect(requests.answeredBy({ type: "ERROR", message: "Unasked." })).toBe(false);
  expect(requests.answeredBy({ type: "ERROR", message: "No.", ref: sent[1].ref })).toBe(true);
  expect(requests.answeredBy({ type: "OK", ref: sent[0].ref })).toBe(true);
  expect(await Promise.all(answers)).toEqual([null, "No."]);
});

test("none waits for ever on a connection that is gone", async () => {
  expect(await new Requests({ send: () => false }).send(COMMAND)).toMatch(/^Not connected/);
  const requests = new Requests({ send: () => true });
  const answer = requests.send(COMMAND);
  requests.lost();
  expect(await answer).toMatch(/^Not connected/);
});
