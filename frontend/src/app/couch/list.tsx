// Everyone at this page, and what can be changed for each guest.

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ignoreSecondClick } from "../../kit/ui/double-click";
import type { Couch } from "../../session/couch";
import { isPlaying, placeInQueue, wantsToPlay } from "../../session/people";
import type { Device, Guest, Visit } from "../../session/visit";
import { ask } from "../../shell/confirm";
import { t } from "../../words/say";
import { deviceName, firstPlayersDevices, useGamepads } from "./devices";
import { Who } from "./legend";
import { TeamChoice } from "./team-choice";

export function List({ couch }: { couch: Couch }): JSX.Element {
  const gamepads = useGamepads(couch);
  const { first, guests, bar } = couch;
  return (
    <>
      {guests.length > 0 && (
        <ul>
          <li aria-label={t("couch-player", { number: 1 })}>
            <Who visit={first} /> <small>{firstPlayersDevices(couch, gamepads)}</small>
          </li>
          {guests.map((guest) => (
            <GuestRow key={guest.number} couch={couch} guest={guest} gamepads={gamepads} />
          ))}
        </ul>
      )}
      {guests.length > 0 && bar && <p role="status">{t(`couch-bar-${bar}`)}</p>}
      {!couch.isFull && (guests.length > 0 || gamepads.length > 0) && (
        <small class="muted">{t("couch-spare-gamepad")}</small>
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
        title: t("couch-remove-question", { number }),
        text: t("couch-remove-cost"),
        choices: [{ label: t("couch-remove"), choose: () => couch.remove(guest) }],
      });
  };
  return (
    <li aria-label={t("couch-player", { number })}>
      <Who visit={visit} />
      {room && me?.seat === null && (
        <small>{placeInQueue(room, me) ?? t("member-sitting-out")}</small>
      )}
      <select
        aria-label={t("couch-controls-of", { number })}
        value={devices.indexOf(device)}
        onChange={(event) => couch.hand(devices[+event.currentTarget.value] ?? device, guest)}
      >
        {devices.map((one, place) => (
          <option key={one} value={place}>
            {isThere(one) ? deviceName(one) : t("couch-asleep", { device: deviceName(one) })}
          </option>
        ))}
      </select>
      <div class="row">
        <Rename visit={visit} number={number} />
        {!couch.bar && <TeamChoice visit={visit} />}
        {!couch.bar && room && me && !wantsToPlay(room, me) && (
          <button type="button" class="small" onClick={() => visit.send({ type: "TAKE_SEAT" })}>
            {t("couch-play")}
          </button>
        )}
        <button
          type="button"
          class="small"
          aria-label={t("couch-remove-player", { number })}
          onClick={remove}
        >
          {t("couch-remove")}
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
        dir="auto"
        aria-label={t("couch-name-of", { number })}
        placeholder={t("couch-new-name")}
        value={typed.value}
        onInput={(event) => (typed.value = event.currentTarget.value)}
      />
      <button type="submit" class="small">
        {t("couch-rename")}
      </button>
    </form>
  );
}
