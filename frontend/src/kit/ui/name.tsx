import type { JSX } from "preact";
import type { Marks, Person } from "../../session/marks";
import { t } from "../../words/say";

/** A name in its own direction of writing, with a mark if another's looks the same. */
export function Name({ of, marks }: { of: Person; marks: Marks | undefined }): JSX.Element {
  return (
    <>
      <bdi>{of.name}</bdi>
      <Mark of={of.player} marks={marks} />
    </>
  );
}

export function Mark({ of, marks }: { of: string; marks: Marks | undefined }): JSX.Element | null {
  const mark = marks?.get(of);
  if (!mark) return null;
  return (
    <>
      {" "}
      <span class="mark" dir="ltr" title={t("same-name-mark")}>
        {mark}
      </span>
    </>
  );
}
