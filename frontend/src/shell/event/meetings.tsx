import type { JSX } from "preact";
import { t } from "../../words/say";
import { Bracket } from "./bracket";
import { CrossTable } from "./cross-table";
import type { DisplayProps } from "./display";

/** Who meets whom: a knockout's bracket, or a round robin's cross-table. An arena has neither. */
export function Meetings({ event, me }: DisplayProps): JSX.Element | null {
  if (event.format === "arena") return null;
  const isKnockout = event.format === "knockout";
  return (
    <section class="card stack">
      <h2>{isKnockout ? t("bracket-title") : t("cross-title")}</h2>
      {isKnockout ? <Bracket event={event} me={me} /> : <CrossTable event={event} me={me} />}
    </section>
  );
}
