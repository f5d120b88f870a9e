// One stay in one room, across any number of connections: what the server has said, as signals.

import { batch, computed, signal } from "@preact/signals";
import type {
  ChatLine,
  ClientMessage,
  ErrorCode,
  MatchOver,
  MemberLink,
  Refusal,
  RoomState,
  ServerMessage,
} from "../generated/protocol";
import { Link } from "../net/link";
import type { Loss } from "../net/socket";
import { withLine } from "./chat";
import { keepLastResult, takeLastResult } from "./last-result";
import { afterResult, afterRoom, type ShownMatch } from "./match";
import { notify } from "./notice";
import { Outbox } from "./outbox";
import { Reactions } from "./reactions";
import { Reports } from "./reports";
import { recall, remember } from "./saved";
import { Turns } from "./turns";
import { lookForNewVersion } from "./version";

export type Intent =
  | { kind: "join"; room: string }
  | { kind: "create"; game: string }
  | { kind: "play"; game: string };

export interface GameNeeds {
  /** Whether it needs the data channel. */
  realtime: boolean;
  /** How many bots a quick match is against, if more than the game needs. */
  quickBots?: number;
}

type Welcome = Extract<ServerMessage, { type: "WELCOME" }>;

/** The errors that put a member out of the room. */
const EVICTIONS: ErrorCode[] = ["replaced", "removed", "room_closed", "banned"];
/** The errors that say "not now". */
const LIMITS: ErrorCode[] = ["rate_limited", "too_many", "server_full"];

export class Visit {
  readonly link: Link;
  readonly outbox: Outbox;
  private readonly reports: Reports;
  /** Whether the lines that the server repeats at a join have all come. */
  private caughtUp = false;
  readonly status = signal<"connecting" | "in_room" | "reconnecting">("connecting");
  /** While a quick match's bots are added, so that its lobby does not flash by. */
  readonly settingUp = signal(false);
  /** Why the latest connection ended. */
  readonly loss = signal<Loss>("dropped");
  readonly welcome = signal<Welcome | null>(null);
  readonly room = signal<RoomState | null>(null);
  readonly match = signal<ShownMatch | null>(null);
  readonly chat = signal<ChatLine[]>([]);
  readonly reactions = new Reactions();
  readonly links = signal<MemberLink[]>([]);
  readonly announcement = signal<string | null>(null);
  readonly turns = new Turns((message) => this.send(message));
  /** Why the visit is over, if the server ended it or never let it begin. */
  readonly ended = signal<Refusal | null>(null);

  readonly me = computed(() =>
    this.room.value?.members.find(({ player }) => player === this.welcome.value?.player),
  );
  readonly flags = computed(() => this.room.value?.netcode);
  readonly isHost = computed(
    () => !!this.me.value && this.me.value.player === this.room.value?.host,
  );

  constructor(
    public intent: Intent,
    private readonly needsOf: (game: string) => GameNeeds,
    private readonly entered: (room: string) => void,
  ) {
    this.link = new Link(() => this.code, {
      opened: () => this.link.send({ type: "HELLO", name: recall("name"), token: this.token }),
      message: (message) => batch(() => this.handle(message)),
      lost: (why) => {
        this.loss.value = why;
        this.caughtUp = this.settingUp.value = false;
        this.status.value = "reconnecting";
        this.reports.stop();
        this.outbox.lost();
        this.turns.lost();
      },
    });
    this.outbox = new Outbox(this.link);
    this.reports = new Reports(this.link);
  }

  /** Null until a new room has been made. */
  get code(): string | null {
    return this.intent.kind === "join" ? this.intent.room : null;
  }

  /** Sends a command, or tells the person why not. */
  send(message: ClientMessage): boolean {
    const sent = this.status.value === "in_room" && this.link.send(message);
    if (!sent) notify("Not connected. Try again in a moment.");
    return sent;
  }

  /** Sends a chat line, now or on reconnecting, or tells the person why not. */
  say(text: string): boolean {
    const taken = this.outbox.add(text);
    if (!taken) notify("Your earlier lines are still waiting. Try again in a moment.");
    return taken;
  }

  close(): void {
    this.reports.stop();
    this.link.close();
  }

  showLobby(): void {
    if (!this.match.value?.running) this.match.value = null;
  }

  /** For a page that is about to be reloaded. */
  keepResult(): void {
    const match = this.match.value;
    const view = this.turns.newest.value;
    if (this.code && match?.result) keepLastResult({ room: this.code, match, view });
  }

  private get token(): string | undefined {
    return this.welcome.value?.token ?? recall("token");
  }

  private handle(message: ServerMessage): void {
    switch (message.type) {
      case "WELCOME":
        this.welcomed(message);
        break;
      case "ROOM":
        this.roomChanged(message);
        break;
      case "CHAT":
        this.heard(message);
        break;
      case "VIEW":
        this.turns.show(message);
        break;
      case "LINKS":
        this.links.value = message.links;
        break;
      case "MATCH_OVER":
        this.matchOver(message);
        break;
      case "ANNOUNCEMENT":
        this.announcement.value = message.text;
        break;
      case "ERROR":
        this.refused(message);
        break;
    }
  }

  private welcomed(welcome: Welcome): void {
    // A deploy ends every connection, so only a second one can be to a newer server.
    if (this.welcome.value) void lookForNewVersion();
    this.welcome.value = welcome;
    remember("token", welcome.token);
    remember("name", welcome.name);
    this.link.send(
      this.intent.kind === "join"
        ? { type: "JOIN_ROOM", room: this.intent.room }
        : { type: "CREATE_ROOM", game: this.intent.game },
    );
  }

  private heard(line: ChatLine): void {
    const log = withLine(this.chat.value, line);
    if (log === this.chat.value) return;
    if (line.from === this.welcome.value?.player) this.outbox.echoed(line.text);
    if (this.caughtUp) this.reactions.heard(line);
    this.chat.value = log;
  }

  private roomChanged(room: RoomState): void {
    const nameBefore = this.me.value?.name;
    const arriving = this.status.value !== "in_room";
    this.room.value = room;
    const me = this.me.value;
    if (me && me.name !== nameBefore) remember("name", me.name);
    this.match.value = afterRoom(this.match.value, room, me, arriving);
    if (arriving) this.arrived(room);

    const welcome = this.welcome.value;
    const wanted = welcome?.udp && this.needsOf(room.game).realtime;
    this.link.wantChannel(wanted ? { room: room.room, token: welcome.token } : null);
    this.link.setPlaying(room.phase === "playing");
  }

  private arrived(room: RoomState): void {
    this.status.value = "in_room";
    this.link.resetBackOff();
    this.reports.start();
    this.link.afterAnswers(() => (this.caughtUp = true));
    this.outbox.joined();
    this.restoreResult(room);
    if (this.intent.kind === "play") this.startQuickMatch(room);
    this.intent = { kind: "join", room: room.room };
    this.entered(room.room);
  }

  private startQuickMatch(room: RoomState): void {
    const bots = this.needsOf(room.game).quickBots ?? Math.max(1, room.min_seats - 1);
    for (let bot = 0; bot < bots; bot++) this.link.send({ type: "ADD_BOT" });
    this.link.send({ type: "START" });
    this.settingUp.value = true;
    this.link.afterAnswers(() => (this.settingUp.value = false));
  }

  private matchOver(result: MatchOver): void {
    if (result.game !== this.room.value?.game) return;
    this.match.value = afterResult(this.match.value, result, this.me.value);
  }

  private restoreResult(room: RoomState): void {
    const last = takeLastResult(room.room);
    if (!last || room.match || last.match.game !== room.game) return;
    this.match.value = last.match;
    if (last.view) this.turns.show(last.view);
  }

  private refused(refusal: Refusal): void {
    const inRoom = this.status.value === "in_room";
    if (inRoom && !EVICTIONS.includes(refusal.code)) {
      this.turns.refused();
      notify(refusal.message);
    } else if (refusal.code === "unavailable" || refusal.code === "too_slow") {
      this.link.reconnect();
    } else if (this.room.value && LIMITS.includes(refusal.code)) {
      // A member's place is still theirs, so they try again, but slowly.
      notify(refusal.message);
      this.link.reconnect(true);
    } else if (refusal.code === "bad_name" && recall("name")) {
      remember("name", "");
      this.link.reconnect();
    } else {
      // Never rejoin unasked: two tabs would take the seat from each other for ever.
      this.close();
      this.ended.value = refusal;
    }
  }
}
