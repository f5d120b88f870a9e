// An admin's questions, each answered by a plot.

import type { ComponentType, JSX } from "preact";
import { address } from "./address";
import { Connections } from "./connections";
import { Edge } from "./edge";
import { HeadToHead } from "./head-to-head";
import { Returning } from "./returning";

const QUESTIONS: { name: string; title: string; View: ComponentType }[] = [
  { name: "edge", title: "Seat edge", View: Edge },
  { name: "connections", title: "Connections", View: Connections },
  { name: "returning", title: "Coming back", View: Returning },
  { name: "head-to-head", title: "Head to head", View: HeadToHead },
];

export function Insights(): JSX.Element {
  const [, name] = address.value.path.split("/");
  const View = QUESTIONS.find((one) => one.name === name)?.View ?? Edge;
  return (
    <>
      <nav class="admin-questions" aria-label="Questions">
        {QUESTIONS.map((one) => (
          <a
            key={one.name}
            href={`#insights/${one.name}`}
            aria-current={one.View === View && "page"}
          >
            {one.title}
          </a>
        ))}
      </nav>
      <View />
    </>
  );
}
