// One stay in one room, across any number of connections: what the server has said, as signals.

import { batch, computed, signal } from "@preact/signals";
import type {
  ChatLine,
  ClientMessage,
  ErrorCode,
  MatchOver,
  MemberLink,
  Notice,
  Refusal,
  RoomState,
  ServerMessage,
} from "../generated/protocol";
import { Link } from "../net/link";
import type { Loss } from "../net/socket";
import { t } from "../words/say";
import { ERASED_NAME } from "../words/wire";
import { botLevel } from "./bot-level";
import { withLine } from "./chat";
import { Commands } from "./commands";
import { matchWithout, roomWithout } from "./erase";
import { EventFeed, type LiveEvent } from "./event";
import { type Identity, OWN, type Welcome } from "./identity";
import { keepLastResult, takeLastResult } from "./last-result";
import { marksAmong } from "./marks";
import { afterResult, afterRoom, type ShownMatch } from "./match";
import { type NewsLine, renamed, withNews } from "./news";
import { notify, withdraw } from "./notice";
import { wholeRoom, wholeSeats } from "./older";
import { Outbox } from "./outbox";
import { holders, isOwner, isPlaying } from "./people";
import { Reactions } from "./reactions";
import { Reports } from "./reports";
import { Requests } from "./requests";
import { seekIn } from "./seeking";
import { reloadIfSignedOut } from "./sign-in";
import { Turns } from "./turns";
import { lookForNewVersion } from "./version";
import { Warnings } from "./warnings";
import { forgetWayBack, keepWayBack } from "./way-back";

/** A page that is not the full room: a shared screen, or a controller. */
export type Face = "tv" | "pad";

export type Intent =
  | { kind: "join"; room: string; spectate?: boolean; face?: Face }
  | { kind: "quick"; game: string }
  | { kind: "create"; game: string }
  | { kind: "play"; game: string };

export interface GameNeeds {
  /** Whether it needs the data channel. */
  realtime: boolean;
  /** How many bots a quick match is against, if more than the game needs. */
  quickBots?: number;
}

/** The right half of the keyboard, or a gamepad's index. */
export type Device = "keys" | number;

/** A further player at the same page. */
export interface Guest {
  /** From 2. */
  number: number;
  device: Device;
  visit: Visit;
}

/** The errors that put a member out of the room. */
const EVICTIONS: ErrorCode[] = ["replaced", "removed", "room_closed", "banned"];
const NO_WAY_BACK: ErrorCode[] = ["unknown_room", "removed", "room_closed", "banned"];
/** The errors that a new connection mends, unless a whole upgrade has to end first. */
const PASSING: ErrorCode[] = ["unavailable", "too_slow"];
/** The errors that say "not now". */
const LIMITS: ErrorCode[] = ["rate_limited", "too_many", "server_full"];

export class Visit {
  readonly link: Link;
  readonly outbox: Outbox;
  private readonly commands: Commands;
  private readonly reports: Reports;
  private readonly requests: Requests;
  private greeting: ReturnType<Identity["greet"]> | undefined;
  private closing: ((left: boolean) => void) | undefined;
  private closed = false;
  /** Whether the lines that the server repeats at a join have all come. */
  private caughtUp = false;
  /** Whether the next answer is to a request that the page made by itself. */
  private lookingElsewhere = false;
  readonly status = signal<"connecting" | "in_room" | "reconnecting">("connecting");
  /** While a quick match's bots are added, so that its lobby does not flash by. */
  readonly settingUp = signal(false);
  /** Why the latest connection ended. */
  readonly loss = signal<Loss>("dropped");
  readonly welcome = signal<Welcome | null>(null);
  readonly room = signal<RoomState | null>(null);
  readonly match = signal<ShownMatch | null>(null);
  /** Kept by `couch.ts`. */
  readonly guests = signal<Guest[]>([]);
  readonly event = new EventFeed();
  readonly chat = signal<ChatLine[]>([]);
  readonly news = signal<NewsLine[]>([]);
  readonly warnings = new Warnings();
  readonly reactions = new Reactions();
  readonly links = signal<MemberLink[]>([]);
  readonly announcement = signal<string | null>(null);
  readonly turns = new Turns((message) => this.ifConnected(() => this.link.send(message)));
  /** Why the visit is over, if the server ended it or never let it begin. */
  readonly ended = signal<Refusal | null>(null);

  readonly me = computed(() =>
    this.room.value?.members.find(({ player }) => player === this.welcome.value?.player),
  );
  readonly flags = computed(() => this.room.value?.netcode);
  readonly isHost = computed(
    () => !!this.me.value && this.me.value.player === this.room.value?.host,
  );
  readonly isOwner = computed(
    () => !!this.room.value && isOwner(this.room.value, this.me.value?.player),
  );
  /** Among all whose names may be on screen. */
  readonly marks = computed(() =>
    marksAmong([
      ...this.chat.value.map(({ from, name }) => ({ player: from, name })),
      ...this.news.value,
      ...holders(this.match.value?.players ?? []),
      ...this.event.entrants.value,
      ...(this.room.value?.removed ?? []),
      ...(this.room.value?.members ?? []),
    ]),
  );

  constructor(
    public intent: Intent,
    readonly needsOf: (game: string) => GameNeeds,
    private readonly entered: (room: string) => void,
    private readonly identity: Identity = OWN,
  ) {
    this.link = new Link(() => this.code, {
      opened: () => {
        this.greeting = identity.greet();
        this.link.send(this.greeting.hello);
      },
      message: (message) => this.requests.answeredBy(message) || batch(() => this.handle(message)),
      lost: (why) => {
        this.loss.value = why;
        this.caughtUp = this.lookingElsewhere = this.settingUp.value = false;
        this.status.value = "reconnecting";
        this.reports.stop();
        this.commands.lost();
        this.requests.lost();
        this.outbox.lost();
        this.turns.lost();
        void reloadIfSignedOut();
      },
    });
    this.commands = new Commands(this.link);
    this.requests = new Requests({
      send: (message) => this.status.value === "in_room" && this.link.send(message),
    });
    this.outbox = new Outbox(this.link);
    this.reports = new Reports(this.link);
  }

  /** Null until a new room has been made. */
  get code(): string | null {
    return this.intent.kind === "join" ? this.intent.room : null;
  }

  get face(): Face | undefined {
    return this.intent.kind === "join" ? this.intent.face : undefined;
  }

  get runningEvent(): LiveEvent | null {
    return this.room.value?.event ? this.event.state.value : null;
  }

  /** Sends the commands of one press, or tells the person why not. */
  send(...messages: ClientMessage[]): boolean {
    return this.ifConnected(() => this.commands.send(messages));
  }

  /** Sends a command, and gives null once it is carried out, or else why it was not. */
  request(message: ClientMessage): Promise<string | null> {
    return this.requests.send(message);
  }

  private ifConnected(send: () => boolean): boolean {
    const sent = this.status.value === "in_room" && send();
    if (!sent) notify(t("notice-not-connected"));
    else this.warnings.asker.value = null;
    return sent;
  }

  /** Sends a chat line, now or on reconnecting, or tells the person why not. */
  say(text: string): boolean {
    const taken = this.outbox.add(text);
    if (!taken) notify(t("notice-lines-waiting"));
    else this.warnings.asker.value = null;
    return taken;
  }

  /** Asks for quick play again, which moves one who is alone to someone else who waits. */
  lookElsewhere(): void {
    const game = this.room.value?.game;
    // An unanswered command may have locked the room, or started a match.
    if (!game || this.status.value !== "in_room" || this.commands.busy) return;
    this.lookingElsewhere = this.link.send({ type: "QUICK_PLAY", game });
    this.link.afterAnswers(() => (this.lookingElsewhere = false));
  }

  /** Gives up one's place in the room, which `close` keeps. */
  leave(): void {
    this.closing?.(true);
    this.link.send({ type: "LEAVE_ROOM" });
    this.close();
    this.forgetWayBack();
  }

  /** `closing` is called first, and told whether the place in the room is given up. */
  onClose(closing: (left: boolean) => void): void {
    this.closing = closing;
  }

  close(): void {
    this.closing?.(false);
    this.keepWayBack();
    this.closed = true;
    withdraw(t("notice-asked-host"));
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

  keepWayBack(): void {
    const room = this.room.value;
    if (!room || this.closed || this.identity !== OWN) return;
    keepWayBack({ room: room.room, game: room.game, playing: isPlaying(room, this.me.value) });
  }

  private forgetWayBack(): void {
    if (this.identity === OWN) forgetWayBack(this.code);
  }

  private handle(message: ServerMessage): void {
    switch (message.type) {
      case "WELCOME":
        this.welcomed(message);
        break;
      case "ROOM":
        this.roomChanged(wholeRoom(message));
        break;
      case "CHAT":
        this.heard(message);
        break;
      case "NOTICE":
        this.noticed(message);
        break;
      case "VIEW":
        this.turns.show(message);
        break;
      case "LINKS":
        this.links.value = message.links;
        break;
      case "MATCH_OVER":
        this.matchOver(wholeSeats(message));
        break;
      case "EVENT":
        this.event.show(message);
        break;
      case "NEXT":
        this.event.showNext(message);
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
    void this.greeting?.welcomed(welcome);
    this.link.send(
      this.intent.kind === "join"
        ? {
            type: "JOIN_ROOM",
            room: this.intent.room,
            spectate: this.intent.spectate,
            screen: this.face === "tv" || undefined,
          }
        : {
            type: this.intent.kind === "quick" ? "QUICK_PLAY" : "CREATE_ROOM",
            game: this.intent.game,
          },
    );
  }

  private heard(line: ChatLine): void {
    const log = withLine(this.chat.value, line);
    if (log === this.chat.value) return;
    if (line.from === this.welcome.value?.player) this.outbox.echoed(line.text);
    if (this.caughtUp) this.reactions.heard(line);
    this.chat.value = log;
  }

  private noticed({ kind, player, name }: Notice): void {
    if (kind === "idle") this.warnings.warnOfIdleness();
    if (!player) return;
    if (kind === "erased") this.erased(player);
    if (kind === "asked") this.warnings.asker.value = player;
    if (name) this.news.value = withNews(this.news.value, kind, { player, name }, this.chat.value);
  }

  private erased(player: string): void {
    this.chat.value = this.chat.value.filter(({ from }) => from !== player);
    this.news.value = this.news.value.filter((line) => line.player !== player);
    this.reactions.forget(player);
    this.event.erase(player);
    this.room.value &&= roomWithout(this.room.value, player);
    this.match.value &&= matchWithout(this.match.value, player);
    if (player === this.welcome.value?.player) this.identity.rememberName(ERASED_NAME);
  }

  private roomChanged(room: RoomState): void {
    const nameBefore = this.me.value?.name;
    const moved = !!this.room.value && this.room.value.room !== room.room;
    if (moved) this.movedTo(room);
    const arriving = moved || this.status.value !== "in_room";
    this.warnings.roomChanged(this.room.value, room);
    this.event.roomChanged(room, arriving);
    this.room.value = room;
    if (room.match) withdraw(t("notice-asked-host"));
    this.news.value = renamed(this.news.value, room.members);
    const me = this.me.value;
    const isOwnChoice = !this.welcome.value?.name_fixed;
    if (me && me.name !== nameBefore && isOwnChoice) this.identity.rememberName(me.name);
    this.match.value = afterRoom(this.match.value, room, me, arriving);
    if (arriving) this.arrived(room);
    this.keepWayBack();

    const welcome = this.welcome.value;
    const wanted = welcome?.udp && this.needsOf(room.game).realtime;
    this.link.wantChannel(wanted ? { ...welcome, room: room.room } : null);
    this.link.setPlaying(room.phase === "playing");
  }

  /** Only quick play moves anyone. Nothing of the last room belongs in this one. */
  private movedTo(room: RoomState): void {
    this.intent = { kind: "quick", game: room.game };
    this.caughtUp = false;
    this.chat.value = [];
    this.news.value = [];
    this.links.value = [];
    this.match.value = null;
    this.event.forget();
  }

  private arrived(room: RoomState): void {
    this.status.value = "in_room";
    this.link.resetBackOff();
    this.reports.start();
    this.link.afterAnswers(() => (this.caughtUp = true));
    this.outbox.joined();
    this.restoreResult(room);
    if (this.intent.kind === "play") this.startQuickMatch(room);
    if (this.intent.kind === "quick") seekIn(room.room);
    this.intent = { kind: "join", room: room.room, face: this.face };
    this.entered(room.room);
  }

  private startQuickMatch(room: RoomState): void {
    const bots = this.needsOf(room.game).quickBots ?? Math.max(1, room.min_seats - 1);
    for (let bot = 0; bot < bots; bot++) this.link.send({ type: "ADD_BOT", level: botLevel() });
    this.link.send({ type: "START" });
    this.settingUp.value = true;
    this.link.afterAnswers(() => (this.settingUp.value = false));
  }

  private matchOver(result: MatchOver): void {
    if (result.game !== this.room.value?.game) return;
    this.match.value = afterResult(this.match.value, result, this.room.value, this.me.value);
  }

  private restoreResult(room: RoomState): void {
    const last = takeLastResult(room.room);
    if (!last || room.match || last.match.game !== room.game) return;
    this.match.value = last.match;
    if (last.view) this.turns.show(last.view);
  }

  private refused(refusal: Refusal): void {
    const inRoom = this.status.value === "in_room";
    if (refusal.code === "not_host" && this.commands.awaits("START")) {
      // A guest's START is a request, which the server has passed on.
      notify(t("notice-asked-host"));
    } else if (inRoom && !EVICTIONS.includes(refusal.code)) {
      this.turns.refused(refusal.message);
      // It crossed the match's end on its way, and the result says so.
      const cameLate = refusal.cause === "no_match";
      if (!this.lookingElsewhere && !cameLate) notify(refusal.message);
    } else if (PASSING.includes(refusal.code) && refusal.cause !== "mid_upgrade") {
      this.link.reconnect();
    } else if (this.room.value && LIMITS.includes(refusal.code)) {
      // A member's place is still theirs, so they try again, but slowly.
      notify(refusal.message);
      this.link.reconnect(true);
    } else if (refusal.code === "bad_name" && this.greeting?.hello.name) {
      this.identity.rememberName("");
      this.link.reconnect();
    } else {
      // Never rejoin unasked: two tabs would take the seat from each other for ever.
      if (NO_WAY_BACK.includes(refusal.code)) this.closing?.(true);
      this.close();
      this.ended.value = refusal;
      if (NO_WAY_BACK.includes(refusal.code)) this.forgetWayBack();
    }
  }
}
