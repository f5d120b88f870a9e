// The room's settings. The server says what is allowed, and the game's folder what it is called.

import type { JSX } from "preact";
import type { OptionEntry } from "../../generated/protocol";
import { gamePage, optionLabel } from "../../shell/games";
import { t } from "../../words/say";
import { choiceLabel, choices } from "./choices";
import type { RoomProps } from "./room";

const ADVANCED = ["snapshot_rate"];

type OptionsProps = RoomProps & { advanced?: boolean };

export function Options({ visit, room, advanced = false }: OptionsProps): JSX.Element | null {
  const all = visit.welcome.value?.games.find(({ game }) => game === room.game)?.options ?? [];
  const entries = all.filter(({ name }) => ADVANCED.includes(name) === advanced);
  if (entries.length === 0) return null;
  return (
    <fieldset class="options" disabled={!visit.isHost.value || !!room.match || !!room.event}>
      <legend class="unseen">{t("lobby-options")}</legend>
      {entries.map((entry) => (
        <Option key={entry.name} visit={visit} room={room} entry={entry} />
      ))}
    </fieldset>
  );
}

function Option({ visit, room, entry }: RoomProps & { entry: OptionEntry }): JSX.Element {
  const { name, words } = entry;
  const { valueLabels } = gamePage(room.game);
  const choose = (value: string): void => {
    const options = { [name]: words.includes(value) ? value : Number(value) };
    visit.send({ type: "SET_OPTIONS", options });
  };
  return (
    <label>
      {optionLabel(room.game, name)}
      <select value={room.options[name]} onChange={(event) => choose(event.currentTarget.value)}>
        {choices(entry, room.options[name]).map((value) => (
          <option key={value} value={value}>
            {valueLabels?.[name]?.[value] ?? choiceLabel(name, value)}
          </option>
        ))}
      </select>
    </label>
  );
}
