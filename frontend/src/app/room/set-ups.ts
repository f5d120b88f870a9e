// Another game resets a room's options and may unseat its bots. This brings them back with the game.

import type { ClientMessage, Level, Options, RoomState } from "../../generated/protocol";
import { seated } from "../../session/people";
import type { Visit } from "../../session/visit";

interface SetUp {
  options: Options;
  bots: Level[];
}

export class SetUps {
  private readonly byGame = new Map<string, SetUp>();
  /** The change of game that is under way, and the connection that it was sent on. */
  private changing: { generation: number } | null = null;

  constructor(private readonly visit: Pick<Visit, "room" | "send" | "link">) {}

  switchTo(game: string): void {
    const { visit } = this;
    const room = visit.room.value;
    const change = { generation: visit.link.generation.value };
    // Half way through a change, the room is as nobody chose it.
    if (room && this.changing?.generation !== change.generation) {
      const bots = seated(room).flatMap(({ level }) => level ?? []);
      this.byGame.set(room.game, { options: room.options, bots });
    }
    const kept = this.byGame.get(game);
    const options: ClientMessage[] = kept ? [{ type: "SET_OPTIONS", options: kept.options }] : [];
    if (!visit.send({ type: "SET_GAME", game }, ...options)) return;
    this.changing = change;
    // The options say how many seats there are, so the bots wait for them.
    visit.link.afterAnswers(() => {
      if (this.changing !== change) return;
      const now = visit.room.value;
      if (kept && now?.game === game && !now.match) visit.send(...seatBots(now, kept.bots));
      visit.link.afterAnswers(() => {
        if (this.changing === change) this.changing = null;
      });
    });
  }
}

/** What makes the room's bots those of `levels`, as far as people leave seats for them. */
function seatBots(room: RoomState, levels: Level[]): ClientMessage[] {
  // A bot that was added since is wanted more than a seat that was empty.
  if (levels.length === 0) return [];
  const players = seated(room);
  const missing = levels.slice(0, room.max_seats - players.filter(({ bot }) => !bot).length);
  const removals: ClientMessage[] = [];
  for (const { player, level } of players) {
    if (level === null) continue;
    if (missing.includes(level)) missing.splice(missing.indexOf(level), 1);
    else removals.push({ type: "REMOVE_MEMBER", player });
  }
  return [...removals, ...missing.map((level): ClientMessage => ({ type: "ADD_BOT", level }))];
}
