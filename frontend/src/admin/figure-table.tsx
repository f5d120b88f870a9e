import type { ComponentProps, JSX } from "preact";
import { Table } from "./parts";

/** What a chart shows, for those who cannot see it or want the numbers. */
export function FigureTable(table: ComponentProps<typeof Table>): JSX.Element {
  return (
    <details>
      <summary>The figures as a table</summary>
      <Table {...table} />
    </details>
  );
}
