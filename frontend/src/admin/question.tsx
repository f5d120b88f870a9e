import type { ComponentChildren, JSX } from "preact";
import { Shown, useAnswer } from "./answer";
import type { Query } from "./api";
import { type Field, FilterForm } from "./filter-form";
import { filtered, useFilters } from "./use-filters";

interface QuestionProps<T> {
  title: string;
  route: string;
  fields: Field[];
  /** The filters until others are chosen. */
  usual?: Query;
  /** Says what must still be filled in, if anything. */
  lack?(applied: Query): string | null;
  children(data: T, applied: Query): ComponentChildren;
}

/** A form, and what a route answers to it. */
export function Question<T>({
  title,
  route,
  fields,
  usual,
  lack,
  children,
}: QuestionProps<T>): JSX.Element {
  const filters = useFilters(usual);
  const lacking = lack?.(filters.applied);
  const answer = useAnswer<T>(lacking ? null : filtered(route, filters.applied));
  return (
    <>
      <FilterForm
        label="Filter the answer"
        filters={filters}
        fields={fields}
        problem={answer.error}
      />
      {!answer.error && (
        <section class="card stack">
          <h2>{title}</h2>
          {lacking ? (
            <p class="muted">{lacking}</p>
          ) : (
            <Shown answer={answer}>{(data) => children(data, filters.applied)}</Shown>
          )}
        </section>
      )}
    </>
  );
}
