// Stacked bars. The drawing stretches to its box, so its labels are HTML, which does not.

import type { JSX } from "preact";
import type { Period } from "../generated/api";
import { seatClass } from "../kit/ui/seat-colour";
import { type Piece, stack } from "./bars";
import { calendar } from "./calendar";
import { days, number } from "./format";

const MOST_TICKS = 4;
/** As a share of the chart, so that a lone day is still a bar. */
const WIDEST_BAR = 0.08;

export interface Series {
  name: string;
  /** A seat's. */
  colour: number;
}

interface ColumnsProps {
  label: string;
  series: Series[];
  pieces: Piece[];
  columns: number;
  nameOf(column: number): string;
}

export function Columns({ label, series, columns, nameOf, ...props }: ColumnsProps): JSX.Element {
  const { top, pieces } = stack(props.pieces);
  const width = Math.min(0.8, columns * WIDEST_BAR);
  const step = Math.ceil(columns / MOST_TICKS);
  const ticks = Array.from({ length: Math.ceil(columns / step) }, (_, tick) => tick * step);
  return (
    <div class="admin-chart">
      <div class="admin-scale muted" aria-hidden="true">
        <span>{number(top)}</span>
        <span>{number(top / 2)}</span>
        <span>0</span>
      </div>
      <svg
        viewBox={`0 0 ${columns} ${top}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`Bar chart of ${label}`}
      >
        <path d={`M0,0H${columns}M0,${top / 2}H${columns}M0,${top}H${columns}`} />
        {pieces.map(({ column, series: place, base, value }) => (
          <rect
            key={`${column} ${place}`}
            class={seatClass(series[place]?.colour ?? 0)}
            x={column + (1 - width) / 2}
            y={top - base - value}
            width={width}
            height={value}
          >
            <title>{`${nameOf(column)}, ${series[place]?.name}: ${number(value)}`}</title>
          </rect>
        ))}
      </svg>
      <div class="admin-ticks muted" aria-hidden="true">
        {ticks.map((column) => (
          <span key={column} style={{ left: `${(100 * (column + 0.5)) / columns}%` }}>
            {nameOf(column)}
          </span>
        ))}
      </div>
    </div>
  );
}

interface TimelineProps {
  /** What is counted. */
  measure: string;
  period: Period;
  series: Series[];
  /** A date may come more than once. Its values are in the order of the series. */
  rows: { date: string; values: number[] }[];
  /** For values that cannot be added up over longer times. */
  unit?: "week";
}

/** All of a period, with the days on which nothing happened. */
export function Timeline({ measure, period, series, rows, ...props }: TimelineProps): JSX.Element {
  const dates = rows.map(({ date }) => date);
  const { first, last, unit, columnOf, ...axis } = calendar(period, dates, props.unit);
  const pieces = rows.flatMap(({ date, values }) =>
    values.map((value, place) => ({ column: columnOf(date), series: place, value })),
  );
  const label = `${measure} by ${unit}, ${days(first, last)}`;
  return (
    <>
      <p class="muted" aria-hidden="true">
        {label}
      </p>
      <Columns label={label} series={series} pieces={pieces} {...axis} />
    </>
  );
}

export function Key({ series, totals }: { series: Series[]; totals?: number[] }): JSX.Element {
  return (
    <ul class="row admin-key" aria-label={totals ? "Totals" : "Key"}>
      {series.map(({ name, colour }, place) => (
        <li key={place} class={seatClass(colour)}>
          <bdi>{name}</bdi> {totals && <b>{number(totals[place] ?? 0)}</b>}
        </li>
      ))}
    </ul>
  );
}
