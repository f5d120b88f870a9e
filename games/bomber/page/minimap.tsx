// The whole of an arena that scrolls: the walls, the window that this page is sent, and who is in it.

import { t } from "@kickabout/kit";
import { type HudProps, usePart } from "@kickabout/kit/realtime";
import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { scrolls } from "./camera";
import type { BomberView } from "./generated/types";
import { lookIn } from "./looks";
import { TILE } from "./shapes";
import { wallsPath } from "./walls";

type Props = HudProps<BomberView>;

export function Minimap(props: Props): JSX.Element | null {
  const arena = usePart(props, ({ width, height }) => ({ width, height }));
  // Only at the arena's edge does the camera let its player into a corner of the shot.
  const atRightEdge = usePart(props, ({ left, columns, width }) => left + columns === width);
  if (!arena || !scrolls(arena)) return null;
  return (
    <svg
      class={atRightEdge ? "minimap aside" : "minimap"}
      viewBox={`0 0 ${arena.width} ${arena.height}`}
      role="img"
      aria-label={t("bomber-map")}
    >
      <Sent {...props} />
      <Walls {...props} />
      <Walkers {...props} />
    </svg>
  );
}

function Sent(props: Props): JSX.Element {
  const box = usePart(props, ({ left, top, columns, rows }) => ({
    x: left,
    y: top,
    width: columns,
    height: rows,
  }));
  return <rect class="sent" {...box} />;
}

function Walls(props: Props): JSX.Element {
  return <path class="walls" d={usePart(props, (view) => wallsPath(view, view.walled)) ?? ""} />;
}

function Walkers(props: Props): JSX.Element {
  const { picture } = props;
  const teams = usePart(props, (view) => view.teams) ?? [];
  const focus = usePart(props, (view) => view.focus);
  // By whole tiles, so that it is drawn again only now and then.
  const tiles: ([number, number] | null)[] = JSON.parse(
    useComputed(() =>
      JSON.stringify(
        picture.value?.players.map((at) => at && [at.x, at.y].map((px) => Math.floor(px / TILE))) ??
          [],
      ),
    ).value,
  );
  return (
    <g transform="translate(.5 .5)">
      {tiles.map(
        (tile, seat) =>
          tile && (
            <circle
              key={seat}
              class={seat === focus ? "focus" : undefined}
              cx={tile[0]}
              cy={tile[1]}
              r={seat === focus ? 2 : 1.4}
              fill={lookIn(teams, seat).colour}
            />
          ),
      )}
    </g>
  );
}
