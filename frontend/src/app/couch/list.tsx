// Everyone at this page, and what can be changed for each guest.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ignoreSecondClick } from "../../kit/ui/double-click";
import type { Couch } from "../../session/couch";
import { isPlaying, placeInQueue, wantsToPlay } from "../../session/people";
import type { Device, Guest, Visit } from "../../session/visit";
import { ask } from "../../shell/confirm";
import { deviceName, firstPlayersDevices, useGamepads } from "./devices";
import { BARS, Who } from "./legend";
import { TeamChoice } from "./team-choice";

export function List({ couch }: { couch: Couch }): JSX.Element {
  const gamepads = useGamepads(couch);
  const { first, guests, bar } = couch;
  return (
    <>
      {guests.length > 0 && (
        <ul>
          <li aria-label="Player 1">
            <Who visit={first} /> <small>{firstPlayersDevices(couch, gamepads)}</small>
          </li>
          {guests.map((guest) => (
            <GuestRow key={guest.number} couch={couch} guest={guest} gamepads={gamepads} />
          ))}
        </ul>
      )}
      {guests.length > 0 && bar && <p role="status">{BARS[bar]}</p>}
      {!couch.isFull && (guests.length > 0 || gamepads.length > 0) && (
        <small class="muted">Start on a spare gamepad adds a player too.</small>
      )}
    </>
  );
}

function GuestRow(props: { couch: Couch; guest: Guest; gamepads: number[] }): JSX.Element {
  const { couch, guest, gamepads } = props;
  const { number, device, visit } = guest;
  const [room, me] = [visit.room.value, visit.me.value];
  const devices = [...new Set<Device>(["keys", ...gamepads, device])];
  const isThere = (one: Device): boolean => one === "keys" || gamepads.includes(one);
  const remove = (): void => {
    ignoreSecondClick();
    if (!room || !isPlaying(room, me)) couch.remove(guest);
    else
      ask({
        title: `Remove player ${number} in the middle of the match?`,
        text: "They forfeit the match and give up their seat.",
        choices: [{ label: "Remove", choose: () => couch.remove(guest) }],
      });
  };
  return (
    <li aria-label={`Player ${number}`}>
      <Who visit={visit} />
      {room && me?.seat === null && <small>{placeInQueue(room, me) ?? "sitting out"}</small>}
      <select
        aria-label={`Controls of player ${number}`}
        value={devices.indexOf(device)}
        onChange={(event) => couch.hand(devices[+event.currentTarget.value] ?? device, guest)}
      >
        {devices.map((one, place) => (
          <option key={one} value={place}>
            {deviceName(one)}
            {isThere(one) ? "" : " (press a button on it)"}
          </option>
        ))}
      </select>
      <div class="row">
        <Rename visit={visit} number={number} />
        {!couch.bar && <TeamChoice visit={visit} />}
        {!couch.bar && room && me && !wantsToPlay(room, me) && (
          <button type="button" class="small" onClick={() => visit.send({ type: "TAKE_SEAT" })}>
            Play
          </button>
        )}
        <button type="button" class="small" aria-label={`Remove player ${number}`} onClick={remove}>
          Remove
        </button>
      </div>
    </li>
  );
}

function Rename({ visit, number }: { visit: Visit; number: number }): JSX.Element {
  const typed = useSignal("");
  const sent = useRef(false);
  // Only once the server has taken it, so that a refused name can be mended.
  useEffect(() => {
    if (sent.current) typed.value = "";
  }, [visit.me.value?.name]);
  const submit = (event: Event): void => {
    event.preventDefault();
    sent.current = !!typed.value.trim() && visit.send({ type: "RENAME", name: typed.value });
  };
  return (
    <form class="field" onSubmit={submit}>
      <input
        type="text"
        autocomplete="off"
        enterkeyhint="done"
        aria-label={`Name of player ${number}`}
        placeholder="New name"
        value={typed.value}
        onInput={(event) => (typed.value = event.currentTarget.value)}
      />
      <button type="submit" class="small">
        Rename
      </button>
    </form>
  );
}
