import type { Format } from "../../generated/protocol";
import { t } from "../../words/say";

export function formatTitle(format: Format): string {
  return t(`format-name-${format}`);
}
