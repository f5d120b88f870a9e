// The two halves of a keyboard that two people share. Neither has Enter, which opens the chat.

import { list, t } from "../../words/say";
import { keyName } from "./key-names";

export interface Half {
  left: string;
  right: string;
  up: string;
  down: string;
  /** Cheap keyboards drop the third of some sets of keys. They wire Shift apart, so it is offered too. */
  action: [string, string];
}

export const LEFT_HALF: Half = {
  left: "KeyA",
  right: "KeyD",
  up: "KeyW",
  down: "KeyS",
  action: ["Space", "ShiftLeft"],
};

export const RIGHT_HALF: Half = {
  left: "ArrowLeft",
  right: "ArrowRight",
  up: "ArrowUp",
  down: "ArrowDown",
  action: ["Period", "ShiftRight"],
};

/** "W A S D, and Space or Left Shift" */
export function nameHalf({ up, left, down, right, action }: Half): string {
  const ways = [up, left, down, right].map(keyName).join(" ");
  return t("keys-half", { ways, actions: list(action.map(keyName), "or") });
}
