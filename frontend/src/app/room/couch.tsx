// The way in to playing several at one page. The rest is fetched when there is a sign that it is wanted.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Loading } from "../../kit/ui/loading";
import { recall } from "../../session/saved";
import type { Visit } from "../../session/visit";
import { type Lazy, useLazy } from "../../shell/lazy";
import { t } from "../../words/say";

type Views = ReturnType<typeof import("../couch/views").viewsFor>;

const wanted = signal(!!recall("guest.2"));
window.addEventListener("gamepadconnected", () => (wanted.value = true));

async function load(visit: Visit): Promise<Views> {
  return (await import("../couch/views")).viewsFor(visit);
}

function useCouch(visit: Visit): Lazy<Views> {
  return useLazy(wanted.value ? "couch" : null, () => load(visit));
}

export function CouchList({ visit }: { visit: Visit }): JSX.Element {
  const views = useCouch(visit);
  if (views === "failed") return <Loading name="players" failed />;
  const add = (): void => {
    wanted.value = true;
    // `useCouch` tells of a failure.
    load(visit).then(
      ({ add }) => add(),
      () => {},
    );
  };
  return (
    <section class="row couch" aria-label={t("lobby-couch")}>
      {views !== "loading" && <views.List />}
      <button type="button" class="small" onClick={add}>
        {t("lobby-couch-add")}
      </button>
    </section>
  );
}

/** It is always in the room, since loading it is what brings the guests back after a reload. */
export function CouchLegend({ visit }: { visit: Visit }): JSX.Element | null {
  const views = useCouch(visit);
  return typeof views === "string" ? null : <views.Legend />;
}
