import type { JSX } from "preact";

export function ReplayPage({ id }: { id: string }): JSX.Element {
  return <main class="face">Replay {id}</main>;
}
