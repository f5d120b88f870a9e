// What the displays of an event share.

import { type ComponentChildren, Fragment, type JSX, type Ref } from "preact";
import { useMemo } from "preact/hooks";
import type { EntrantStatus, Standing } from "../../generated/protocol";
import { Name } from "../../kit/ui/name";
import { numberedTeam } from "../../kit/ui/team";
import { type Marks, marksAmong, type Person } from "../../session/marks";
import { list, richList, t } from "../../words/say";
import { byEntry, type Entry, type EventByEntry, type ShownEvent } from "./entries";
import "./display.css";

export interface DisplayProps {
  event: ShownEvent;
  /** The reader's player id. */
  me?: string | null;
}

export function useMarks(standings: Standing[]): Marks {
  return useMemo(() => marksAmong(standings), [standings]);
}

export function useEntries(event: ShownEvent): EventByEntry {
  return useMemo(() => byEntry(event), [event]);
}

interface PeopleProps<Member> {
  of: Member[];
  marks: Marks;
  /** What follows each name. */
  after?(member: Member): ComponentChildren;
}

/** Every name. In an `entrant-line`, those that do not fit are cut off. */
export function People<Member extends Person>({
  of,
  marks,
  after,
}: PeopleProps<Member>): JSX.Element | JSX.Element[] {
  const names = of.map((member) => (
    <Fragment key={member.player}>
      <Name of={member} marks={marks} />
      {after?.(member)}
    </Fragment>
  ));
  return of.length === 1 ? names : <span class="entry-members">{richList(names, "comma")}</span>;
}

type EntryProps = Omit<PeopleProps<Standing>, "of"> & { of: Entry };

export function EntryName({ of: { team, members }, marks, after }: EntryProps): JSX.Element {
  return (
    <>
      {typeof team === "number" && <b class="entry-team">{numberedTeam(team)} </b>}
      <People of={members} marks={marks} after={after} />
    </>
  );
}

export function titleOf({ members }: Entry): string {
  return list(
    members.map(({ name }) => name),
    "comma",
  );
}

export function Tag({ is }: { is: "you" | "bot" | EntrantStatus }): JSX.Element {
  const words = is === "you" ? t("common-you") : t(`entrant-is-${is}`);
  return (
    <>
      {" "}
      <small class={`entrant-tag entrant-${is}`}>{words}</small>
    </>
  );
}

export function Heading({ of }: { of: string }): JSX.Element {
  const title = t(`column-long-${of}`);
  return (
    <th scope="col" aria-label={title}>
      <abbr title={title}>{t(`column-short-${of}`)}</abbr>
    </th>
  );
}

interface ScrollBoxProps {
  label: string;
  box?: Ref<HTMLDivElement>;
  children: ComponentChildren;
}

export function ScrollBox({ label, box, children }: ScrollBoxProps): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    // biome-ignore lint/a11y/useSemanticElements: a fieldset is for a form's controls
    <div class="scroll-box" role="group" aria-label={label} tabIndex={0} ref={box}>
      {children}
    </div>
  );
}

/** Unlike `scrollIntoView`, this leaves the page where it is. */
export function centreIn(box: HTMLElement, part: Element): void {
  const [outer, inner] = [box.getBoundingClientRect(), part.getBoundingClientRect()];
  box.scrollBy(
    inner.left - outer.left - (box.clientWidth - inner.width) / 2,
    inner.top - outer.top - (box.clientHeight - inner.height) / 2,
  );
}
