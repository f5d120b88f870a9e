import type { Format } from "../../generated/protocol";

export const FORMAT_TITLES: Record<Format, string> = {
  single: "One table",
  arena: "Arena",
  round_robin: "Round robin",
  knockout: "Knockout",
};
